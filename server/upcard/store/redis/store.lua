-- Every operation of the Redis store, and so the only place that knows its keys.
-- ARGV[1] names the operation. Each write is safe to repeat after a lost reply.
--
--   upcard:format           the format version
--   upcard:table:ID         hash: epoch, version, state, entry (the lobby's)
--   upcard:key:KEY          the id of the table that a link leads to
--   upcard:lobby            sorted set: public tables, by the time of their entry
--   upcard:player:ID        hash: name, and a count for each own|ranked:BOARD:wins|pushes|losses
--   upcard:token:HASH       the id of a player
--   upcard:board:BOARD      sorted set: players, by ranked wins

local call = redis.call
local COUNTS = { 'wins', 'pushes', 'losses' }
local operations = {}

local function key(...)
  return 'upcard:' .. table.concat({ ... }, ':')
end

local function list(table_id, entry, at)
  if entry ~= '' then
    call('HSET', key('table', table_id), 'entry', entry)
    call('ZADD', key('lobby'), at, table_id)
  end
end

local function add(player, prefix, tally)
  for index, count in ipairs(COUNTS) do
    if tally[index] > 0 then
      call('HINCRBY', player, prefix .. ':' .. count, tally[index])
    end
  end
end

local function count(player_id, board, ranked, tally)
  local player = key('player', player_id)
  if call('EXISTS', player) == 0 then return end
  add(player, 'own:' .. board, tally)
  if ranked then
    for _, name in ipairs({ board, 'all' }) do
      add(player, 'ranked:' .. name, tally)
      call('ZINCRBY', key('board', name), tally[1], player_id)
    end
  end
end

local function commit(head, state, entry)
  local table_id, epoch, version, results, listed_at = unpack(head)
  local stored = call('HMGET', key('table', table_id), 'epoch', 'version')
  if tonumber(stored[1]) ~= epoch then return 0 end
  if tonumber(stored[2]) == version then return 1 end
  if tonumber(stored[2]) ~= version - 1 then return 0 end
  call('HSET', key('table', table_id), 'version', version, 'state', state)
  list(table_id, entry, listed_at)
  for _, result in ipairs(results) do
    count(unpack(result))
  end
  return 1
end

-- Reads ARGV itself: a batch can hold more arguments than a Lua call may.
function operations.commit_all(heads)
  local stand = {}
  for index, head in ipairs(cjson.decode(heads)) do
    stand[index] = commit(head, ARGV[2 * index + 1], ARGV[2 * index + 2])
  end
  return stand
end

function operations.format(ours)
  call('SETNX', key('format'), ours)
  return call('GET', key('format'))
end

function operations.create_table(table_id, links, state, entry, listed_at)
  if call('EXISTS', key('table', table_id)) == 1 then return end
  call('HSET', key('table', table_id), 'epoch', 0, 'version', 0, 'state', state)
  for _, link in ipairs(cjson.decode(links)) do
    call('SET', key('key', link), table_id)
  end
  list(table_id, entry, listed_at)
end

function operations.find_table(link)
  return call('GET', key('key', link))
end

function operations.claim(table_id)
  local stored = key('table', table_id)
  if call('EXISTS', stored) == 0 then return end
  call('HINCRBY', stored, 'epoch', 1)
  return call('HMGET', stored, 'epoch', 'version', 'state')
end

function operations.lobby(first, last)
  local page, entries = call('ZREVRANGE', key('lobby'), first, last, 'WITHSCORES'), {}
  for index = 1, #page, 2 do
    table.insert(entries, { call('HGET', key('table', page[index]), 'entry'), page[index + 1] })
  end
  return entries
end

function operations.create_player(player_id, name, token_hash)
  call('HSET', key('player', player_id), 'name', name)
  call('SET', key('token', token_hash), player_id)
end

function operations.find_player(token_hash)
  local player_id = call('GET', key('token', token_hash))
  return player_id and { player_id, call('HGET', key('player', player_id), 'name') }
end

function operations.rename_player(player_id, name)
  if call('EXISTS', key('player', player_id)) == 1 then
    call('HSET', key('player', player_id), 'name', name)
  end
end

function operations.player_fields(player_id)
  return call('HGETALL', key('player', player_id))
end

function operations.leaderboard(board, last)
  local leaders, prefix = {}, 'ranked:' .. board .. ':'
  for index, player_id in ipairs(call('ZREVRANGE', key('board', board), 0, last)) do
    leaders[index] = call('HMGET', key('player', player_id), 'name',
      prefix .. COUNTS[1], prefix .. COUNTS[2], prefix .. COUNTS[3])
    table.insert(leaders[index], 1, player_id)
  end
  return leaders
end

return operations[ARGV[1]](unpack(ARGV, 2, math.min(#ARGV, 16)))
