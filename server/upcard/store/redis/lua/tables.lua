local function take_listing(id)
  local entry, at, public = take(), take(), take()
  return function()
    call('ZADD', key('tables'), 'GT', at, id)
    call('HSET', key('table', id), 'entry', entry)
    if public == '1' then
      call('ZADD', key('lobby'), 'GT', at, id)
    else
      call('ZREM', key('lobby'), id)
    end
  end
end

local function take_records(id, names)
  local data = {}
  for index = 1, #names do data[index] = take() end
  return function()
    for index, name in ipairs(names) do
      if data[index] == '' then
        call('HDEL', key('records', id), name)
      else
        call('HSET', key('records', id), name, data[index])
      end
    end
  end
end

local function set_keys(id, links)
  for old in (call('HGET', key('table', id), 'keys') or ''):gmatch('%S+') do
    call('DEL', key('key', old))
  end
  for _, link in ipairs(links) do call('SET', key('key', link), id) end
  call('HSET', key('table', id), 'keys', table.concat(links, ' '))
end

local function delete_table(id)
  -- A full Redis lets a script go on only if its first write is a deletion.
  call('ZREM', key('tables'), id)
  set_keys(id, {})
  call('UNLINK', key('table', id), key('amendments', id), key('records', id))
  call('ZREM', key('lobby'), id)
end

local function count(player_id, board, ranked, tally)
  if not is_player(player_id) then return end
  add_score(player_id, 'own', board, tally)
  if ranked then
    add_score(player_id, 'ranked', board, tally)
    add_score(player_id, 'ranked', 'all', tally)
  end
end

local function rekey(id, links, player_ids)
  set_keys(id, links)
  for _, player_id in ipairs(player_ids) do
    if call('ZSCORE', key('visits', player_id), id) then
      call('HSET', key('player', player_id), 'visit:' .. id, links[1])
    end
  end
end

local function state_of(id)
  local state = call('HGET', key('table', id), 'state')
  return state and state .. (call('GET', key('amendments', id)) or '')
end

local function commit(state, id, epoch, version, _, amends, results, relisted, new_keys, records)
  local list, write_records = relisted and take_listing(id), records and take_records(id, records)
  local hash = key('table', id)
  local stored = call('HMGET', hash, 'epoch', 'version')
  if tonumber(stored[1]) ~= epoch then return '0' end
  if tonumber(stored[2]) == version then return '1' end
  if tonumber(stored[2]) ~= version - 1 then return '0' end
  if amends then
    call('HSET', hash, 'version', version)
    call('APPEND', key('amendments', id), state)
  else
    call('HSET', hash, 'version', version, 'state', state)
    call('DEL', key('amendments', id))
  end
  if not results then return '1' end
  write_records()
  if list then list() end
  if new_keys ~= cjson.null then rekey(id, unpack(new_keys)) end
  for _, result in ipairs(results) do count(unpack(result)) end
  if #results > 0 then
    local position = call('HINCRBY', key('journal'), 'position', 1)
    call('HSET', key('journal'), position % JOURNAL_LENGTH, cjson.encode({ id, results }))
  end
  return '1'
end

function operations.commit_all()
  local heads, states, read, accepted = take_json(), take(), 0, {}
  for index, head in ipairs(heads) do
    local length = head[4]
    accepted[index] = commit(states:sub(read + 1, read + length), unpack(head))
    read = read + length
  end
  return table.concat(accepted)
end

function operations.create_table()
  local id, links, version, record_names = unpack(take_json())
  if call('EXISTS', key('table', id)) == 1 then return end
  call('HSET', key('table', id), 'epoch', 0, 'version', version, 'state', take())
  set_keys(id, links)
  take_listing(id)()
  take_records(id, record_names)()
end

function operations.find_table()
  return call('GET', key('key', take()))
end

function operations.claim()
  local id, node = take(), take()
  local stored = key('table', id)
  if not is_alive(node) then return redis.error_reply('ERR our lease has lapsed') end
  if call('EXISTS', stored) == 0 then return end
  local owner = call('HGET', stored, 'owner')
  if owner and owner ~= node and is_alive(owner) then return { owner } end
  call('HSET', stored, 'owner', node)
  return { call('HINCRBY', stored, 'epoch', 1), call('HGET', stored, 'version'), state_of(id) }
end

function operations.release()
  local stored = key('table', take())
  if call('HGET', stored, 'epoch') == take() then call('HDEL', stored, 'owner') end
end

function operations.peek()
  return state_of(take())
end

function operations.records()
  local records, found = key('records', take()), {}
  for index, name in ipairs(take_json()) do found[index] = call('HGET', records, name) end
  return found
end

function operations.lobby()
  local since, entries = take(), {}
  local page = call('ZREVRANGEBYSCORE', key('lobby'), '+inf', since, 'WITHSCORES', 'LIMIT', take(), take())
  for index = 1, #page, 2 do
    local entry = call('HGET', key('table', page[index]), 'entry')
    if entry then table.insert(entries, { entry, page[index + 1] }) end
  end
  return entries
end

function operations.every_table()
  local page, rows = call('ZREVRANGE', key('tables'), take(), take(), 'WITHSCORES'), {}
  for index = 1, #page, 2 do
    local id = page[index]
    local entry, public = call('HGET', key('table', id), 'entry'), call('ZSCORE', key('lobby'), id)
    table.insert(rows, { id, entry, page[index + 1], public })
  end
  return rows
end

function operations.unused_tables()
  return older_than(key('tables'))
end

function operations.delete_unused_table()
  local id, since = take(), tonumber(take())
  local is_unused = tonumber(call('ZSCORE', key('tables'), id) or since) < since
  if is_unused then delete_table(id) end
  return is_unused
end

function operations.offer_join_code()
  local code, link, ends, now, seconds = take(), take(), take(), tonumber(take()), take()
  local last = call('GET', key('join-of', link))
  if last and tonumber(call('HGET', key('join', last), 'until') or 0) > now then
    code = last
  elseif call('EXISTS', key('join', code)) == 1 then
    return
  end
  call('HSET', key('join', code), 'key', link, 'until', ends)
  call('EXPIRE', key('join', code), seconds)
  call('SET', key('join-of', link), code, 'EX', seconds)
  return code
end

function operations.find_join_code()
  return call('HMGET', key('join', take()), 'key', 'until')
end
