local COUNTS = { 'wins', 'pushes', 'losses' }

local function is_player(id)
  return call('EXISTS', key('player', id)) == 1
end

local function with_name(id)
  return id and { id, call('HGET', key('player', id), 'name') }
end

local function add_token(id, hash, number)
  call('HSET', key('player', id), 'token:' .. hash, number)
  call('SET', key('token', hash), id)
end

-- Oldest first. Those of an older format have no number.
local function tokens_of(id)
  local fields, tokens = call('HGETALL', key('player', id)), {}
  for index = 1, #fields, 2 do
    local hash = fields[index]:match('^token:(.+)')
    if hash then table.insert(tokens, { hash = hash, number = tonumber(fields[index + 1]) or 0 }) end
  end
  table.sort(tokens, function(one, other) return one.number < other.number end)
  return tokens
end

local function add_player(id, name, seen_at)
  call('HSET', key('player', id), 'name', name)
  call('ZADD', key('players'), seen_at, id)
end

local function add_score(id, kind, board, tally)
  for index, count in ipairs(COUNTS) do
    -- Wins are written even when there are none: that field says which boards a player is on.
    if index == 1 or tally[index] > 0 then
      call('HINCRBY', key('player', id), kind .. ':' .. board .. ':' .. count, tally[index])
    end
  end
  if kind == 'ranked' then call('ZINCRBY', key('board', board), tally[1], id) end
end

local function add_visit(id, table_id, link, at)
  call('HSET', key('player', id), 'visit:' .. table_id, link)
  call('ZADD', key('visits', id), at, table_id)
end

local function drop_code(id)
  local hash = call('HGET', key('player', id), 'code')
  if hash then call('DEL', key('code', hash)) end
end

local function delete_player(id)
  drop_code(id)
  for _, field in ipairs(call('HKEYS', key('player', id))) do
    local kind, name = field:match('^(%a+):([^:]+)')
    if kind == 'token' then call('DEL', key('token', name)) end
    if kind == 'ranked' then call('ZREM', key('board', name), id) end
  end
  call('DEL', key('player', id), key('visits', id))
  call('ZREM', key('players'), id)
end

function operations.create_player()
  local id = take()
  add_player(id, take(), take())
  add_token(id, take(), 1)
end

function operations.find_player()
  local id, at, slack = call('GET', key('token', take())), take(), take()
  if id and tonumber(call('ZSCORE', key('players'), id) or 0) < at - slack then
    call('ZADD', key('players'), at, id)
  end
  return with_name(id)
end

function operations.names()
  local names = {}
  for index, id in ipairs(take_json()) do names[index] = with_name(id) end
  return names
end

function operations.rename_player()
  local id = take()
  if is_player(id) then call('HSET', key('player', id), 'name', take()) end
end

function operations.offer_code()
  local id, hash, until_ms = take(), take(), take()
  if not is_player(id) then return end
  drop_code(id)
  call('HSET', key('player', id), 'code', hash)
  call('SET', key('code', hash), id, 'PXAT', until_ms)
end

function operations.redeem_code()
  local id, hash = call('GETDEL', key('code', take())), take()
  if id then
    local tokens = tokens_of(id)
    add_token(id, hash, #tokens > 0 and tokens[#tokens].number + 1 or 1)
    for index = 1, #tokens + 1 - tonumber(take()) do
      call('HDEL', key('player', id), 'token:' .. tokens[index].hash)
      call('DEL', key('token', tokens[index].hash))
    end
  end
  return with_name(call('GET', key('token', hash)))
end

function operations.note_visit()
  local id, table_id = take(), take()
  if not is_player(id) then return end
  local last_link = call('HGET', key('player', id), 'visit:' .. table_id)
  add_visit(id, table_id, take(), take())
  if call('ZCARD', key('visits', id)) > tonumber(take()) then
    call('HDEL', key('player', id), 'visit:' .. call('ZPOPMIN', key('visits', id))[1])
  end
  return last_link
end

function operations.visits()
  local id, visits = take(), {}
  for _, table_id in ipairs(call('ZREVRANGE', key('visits', id), 0, -1)) do
    local at = last_use(table_id)
    if at then
      local link = call('HGET', key('player', id), 'visit:' .. table_id)
      local entry = call('GET', key('key', link)) and call('HGET', key('table', table_id), 'entry')
      local public = call('ZSCORE', key('lobby'), table_id)
      table.insert(visits, { table_id, link, entry, in_full(at), public })
    end
  end
  return visits
end

function operations.player_fields()
  return call('HGETALL', key('player', take()))
end

function operations.leaderboard()
  local board, leaders = take(), {}
  local prefix = 'ranked:' .. board .. ':'
  for index, id in ipairs(call('ZREVRANGE', key('board', board), 0, take())) do
    leaders[index] = call('HMGET', key('player', id), 'name',
      prefix .. COUNTS[1], prefix .. COUNTS[2], prefix .. COUNTS[3])
    table.insert(leaders[index], 1, id)
  end
  return leaders
end

function operations.delete_player()
  delete_player(take())
end

function operations.expire_players()
  return expire(key('players'), delete_player)
end
