local COUNTS = { 'wins', 'pushes', 'losses' }

local function is_player(id)
  return call('EXISTS', key('player', id)) == 1
end

local function is_banned(id)
  return call('SISMEMBER', key('banned'), id) == 1
end

local function described(id)
  if not id then return id end
  local name, member, recovery, hosted =
    unpack(call('HMGET', key('player', id), 'name', 'member', 'recovery', 'hosted'))
  return { id, name, member, is_banned(id), recovery and 1, hosted }
end

-- `terms` has a line for each.
local function unindex_name(id)
  for term in (call('HGET', key('player', id), 'terms') or ''):gmatch('[^\n]+') do
    call('ZREM', key('names'), term .. '\0' .. id)
  end
end

local function set_name(id, name, terms)
  unindex_name(id)
  call('HSET', key('player', id), 'name', name, 'terms', terms)
  for term in terms:gmatch('[^\n]+') do call('ZADD', key('names'), 0, term .. '\0' .. id) end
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

local function drop_token(id, hash)
  call('HDEL', key('player', id), 'token:' .. hash)
  call('DEL', key('token', hash))
end

local function add_latest_token(id, hash, most)
  if call('EXISTS', key('token', hash)) == 1 then return end
  local tokens = tokens_of(id)
  add_token(id, hash, #tokens > 0 and tokens[#tokens].number + 1 or 1)
  for index = 1, #tokens + 1 - most do drop_token(id, tokens[index].hash) end
end

local function add_player(id, name, terms, seen_at, member)
  set_name(id, name, terms)
  if member then call('HSET', key('player', id), 'member', 1) end
  call('ZADD', key('players'), seen_at, id)
end

local function add_score(id, kind, board, tally)
  for index, count in ipairs(COUNTS) do
    -- Wins are written even when there are none: that field says which boards a player is on.
    if index == 1 or tally[index] > 0 then
      call('HINCRBY', key('player', id), kind .. ':' .. board .. ':' .. count, tally[index])
    end
  end
  if kind == 'ranked' and not is_banned(id) then call('ZINCRBY', key('board', board), tally[1], id) end
end

local function add_visit(id, table_id, link, at)
  call('HSET', key('player', id), 'visit:' .. table_id, link)
  call('ZADD', key('visits', id), at, table_id)
end

-- A kind of code is both a field of the player and a prefix of keys.
local function drop_code(id, kind)
  local hash = call('HGET', key('player', id), kind)
  if not hash then return end
  call('DEL', key(kind, hash))
  call('HDEL', key('player', id), kind)
end

local function set_code(id, kind, hash)
  drop_code(id, kind)
  call('HSET', key('player', id), kind, hash)
  call('SET', key(kind, hash), id)
end

local function delete_player(id)
  for _, kind in ipairs({ 'code', 'recovery', 'one-time' }) do drop_code(id, kind) end
  for _, field in ipairs(call('HKEYS', key('player', id))) do
    local kind, name = field:match('^(%a+):([^:]+)')
    if kind == 'token' then call('DEL', key('token', name)) end
    if kind == 'ranked' then call('ZREM', key('board', name), id) end
  end
  unindex_name(id)
  call('DEL', key('player', id), key('visits', id), key('progress', id))
  call('ZREM', key('players'), id)
  call('SREM', key('banned'), id)
end

function operations.create_player()
  local id = take()
  add_player(id, take(), take(), take(), take() == '1')
  add_token(id, take(), 1)
end

function operations.find_player()
  local id, at, slack = call('GET', key('token', take())), take(), take()
  if id and tonumber(call('ZSCORE', key('players'), id) or 0) < at - slack then
    call('ZADD', key('players'), at, id)
  end
  return described(id)
end

function operations.get_players()
  local players = {}
  for index, id in ipairs(take_json()) do players[index] = described(id) end
  return players
end

function operations.search_players()
  local starts, offset, limit = take_json(), tonumber(take()), tonumber(take())
  local seen, count, players = {}, 0, {}
  for _, start in ipairs(starts) do
    local from = '[' .. start
    while from do
      local page = call('ZRANGEBYLEX', key('names'), from, '(' .. start .. '\255', 'LIMIT', 0, 200)
      for _, entry in ipairs(page) do
        local id = entry:match('%z([^%z]*)$')
        if not seen[id] then
          seen[id], count = true, count + 1
          if count > offset then table.insert(players, described(id)) end
          if #players == limit then return players end
        end
      end
      from = page[200] and '(' .. page[200]
    end
  end
  return players
end

function operations.rename_player()
  local id = take()
  if is_player(id) then set_name(id, take(), take()) end
end

function operations.mark_player()
  local id = take()
  if is_player(id) then call('HSET', key('player', id), take(), 1) end
end

function operations.ban()
  local id, on = take(), take() == '1'
  if not is_player(id) then return end
  if on then call('SADD', key('banned'), id) else call('SREM', key('banned'), id) end
  local fields = call('HGETALL', key('player', id))
  for index = 1, #fields, 2 do
    local board = fields[index]:match('^ranked:(.+):wins$')
    if board and on then call('ZREM', key('board', board), id) end
    if board and not on then call('ZADD', key('board', board), fields[index + 1], id) end
  end
end

function operations.banned()
  return call('SMEMBERS', key('banned'))
end

function operations.offer_code()
  local id, hash, until_ms = take(), take(), take()
  if not is_player(id) then return end
  drop_code(id, 'code')
  call('HSET', key('player', id), 'code', hash)
  call('SET', key('code', hash), id, 'PXAT', until_ms)
end

function operations.redeem_code()
  local id, hash = call('GETDEL', key('code', take())), take()
  if id then add_latest_token(id, hash, tonumber(take())) end
  return described(call('GET', key('token', hash)))
end

function operations.offer_recovery()
  local id, hash, ends = take(), take(), take()
  if not is_player(id) then return end
  set_code(id, ends and 'one-time' or 'recovery', hash)
  if ends then call('HSET', key('player', id), 'one-time-until', ends) end
end

function operations.recover()
  local code, hash, now = take(), take(), tonumber(take())
  local once = call('GET', key('one-time', code))
  local in_time = once and tonumber(call('HGET', key('player', once), 'one-time-until')) > now
  local id = in_time and once or call('GET', key('recovery', code))
  if in_time then drop_code(id, 'one-time') end
  if id then add_latest_token(id, hash, tonumber(take())) end
  return described(call('GET', key('token', hash)))
end

function operations.keep_only_token()
  local id, kept = take(), take()
  for _, token in ipairs(tokens_of(id)) do
    if token.hash ~= kept then drop_token(id, token.hash) end
  end
  drop_code(id, 'code')
  drop_code(id, 'one-time')
end

function operations.note_visit()
  local id, table_id = take(), take()
  if not is_player(id) then return end
  local last_link = call('HGET', key('player', id), 'visit:' .. table_id)
  add_visit(id, table_id, take(), take())
  -- Other operations read the player's whole hash, so only the recent visits keep a key there.
  local recent = take()
  local earlier = call('ZREVRANGE', key('visits', id), recent, recent)[1]
  if earlier then call('HDEL', key('player', id), 'visit:' .. earlier) end
  return last_link
end

-- Deleting a table leaves its visits, which are dropped here.
function operations.visits()
  local id, visits = take(), {}
  for _, table_id in ipairs(call('ZREVRANGE', key('visits', id), 0, take() - 1)) do
    local at = call('ZSCORE', key('tables'), table_id)
    if at then
      local link = call('HGET', key('player', id), 'visit:' .. table_id)
      local leads_there = link and call('GET', key('key', link))
      local entry = leads_there and call('HGET', key('table', table_id), 'entry')
      table.insert(visits, { table_id, link, entry, at, call('ZSCORE', key('lobby'), table_id) })
    else
      call('ZREM', key('visits', id), table_id)
      call('HDEL', key('player', id), 'visit:' .. table_id)
    end
  end
  return visits
end

function operations.tables_of()
  return call('ZREVRANGE', key('visits', take()), 0, -1)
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

function operations.progress()
  return call('GET', key('progress', take()))
end

function operations.replace_progress()
  local id, old, new = take(), take(), take()
  local stored = call('GET', key('progress', id)) or ''
  if not is_player(id) or (stored ~= old and stored ~= new) then return false end
  call('SET', key('progress', id), new)
  return true
end

function operations.delete_player()
  delete_player(take())
end

function operations.note_seen()
  local at = take()
  for _, id in ipairs(take_json()) do call('ZADD', key('players'), 'XX', 'GT', at, id) end
end

function operations.unseen_players()
  return older_than(key('players'))
end
