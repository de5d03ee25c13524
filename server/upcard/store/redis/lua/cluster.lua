local function now()
  local time = call('TIME')
  return time[1] + time[2] / 1e6
end

-- A killed node's subscription ends at once, so only a frozen one is waited for.
local function is_alive(node)
  local lease = call('ZSCORE', key('nodes'), node)
  return lease and tonumber(lease) > now() and call('PUBSUB', 'NUMSUB', key('node', node))[2] > 0
end

local function live_nodes()
  local live = {}
  for _, node in ipairs(call('ZRANGE', key('nodes'), 0, -1)) do
    if is_alive(node) then table.insert(live, node) else call('ZREM', key('nodes'), node) end
  end
  return live
end

function operations.live_nodes()
  return live_nodes()
end

-- Redis does not undo half a script, so check our ACL rights here, before a commit needs them.
local function missing_right()
  local any = key('any')
  for _, command in ipairs(COMMANDS) do
    if command ~= 'PUBSUB' and not redis.acl_check_cmd(command, any, any, any) then
      return 'NOPERM our user lacks the right to ' .. command .. ' on upcard:*'
    end
  end
end

-- Tests for free memory. Redis checks maxmemory only when a script starts, so it is the `join`
-- that follows which fails if this has filled it.
function operations.take_room()
  local probe = key('probe', take())
  call('SETRANGE', probe, take(), ' ')
  call('EXPIRE', probe, 2)
end

local function begin_store(format, id)
  call('SET', key('store-id'), id)
  call('SET', key('format'), format)
end

function operations.begin_store()
  begin_store(take(), take())
end

-- Says whether Redis has lost all that it held.
function operations.join()
  local node, seconds, ours, store_id = take(), take(), take(), take()
  local found = call('GET', key('format'))
  local objection = missing_right()
    or found and found ~= ours and 'ERR its data now has format ' .. found .. ', and not ' .. ours
    or call('EXISTS', key('importing')) == 1
      and 'ERR an import is under way. If it was cut short, repeat it with --replace'
  if objection then return redis.error_reply(objection) end
  call('ZADD', key('nodes'), now() + seconds, node)
  call('DEL', key('probe', node))
  if not is_alive(node) then return redis.error_reply('ERR it does not see our subscription') end
  if not found then begin_store(ours, store_id) end
  return not found
end

-- A lease that has lapsed is never renewed: its node joins again under a new id.
function operations.renew()
  local node, seconds, echo = take(), take(), take()
  local objection = missing_right()
  if objection then return redis.error_reply(objection) end
  if is_alive(node) then
    call('ZADD', key('nodes'), now() + seconds, node)
    call('PUBLISH', key('node', node), echo)
  end
  return live_nodes()
end

function operations.leave()
  call('ZREM', key('nodes'), take())
  call('PUBLISH', key('node', take()), take())
end

function operations.publish()
  while taken < #ARGV do
    local node = take()
    call('PUBLISH', key('node', node), take())
  end
end

function operations.spend()
  local counter, amount, milliseconds = key('counter', take()), take(), take()
  if amount == '0' then return call('GET', counter) or 0 end
  call('SET', counter, 0, 'PX', milliseconds, 'NX')
  return call('INCRBY', counter, amount)
end

function operations.hold()
  local gauge, holder, amount, total = key('gauge', take()), take(), take(), 0
  call('HSET', gauge, holder, amount)
  call('EXPIRE', gauge, 86400)
  local shares = call('HGETALL', gauge)
  for index = 1, #shares, 2 do
    local node, share = shares[index], tonumber(shares[index + 1])
    if share > 0 and is_alive(node) then total = total + share else call('HDEL', gauge, node) end
  end
  return total
end

function operations.setting()
  return call('GET', key(take()))
end

function operations.change_setting()
  call('SET', key(take()), take())
end

-- Redis 6 has no such name.
function operations.is_redis_7()
  return redis.REDIS_VERSION ~= nil
end
