-- Each of these is one short step, so that play goes on between them.

function operations.stored_format()
  return call('GET', key('format'))
end

function operations.is_half_imported()
  return call('EXISTS', key('importing'))
end

-- The index is `tables` or `players`. Gives the next cursor, and ids with their scores.
function operations.scan()
  return call('ZSCAN', key(take()), take(), 'COUNT', 1000)
end

-- The journal's position, and its entries after the given one, unless some are already overwritten.
local function journal_since(last)
  local position, entries = tonumber(call('HGET', key('journal'), 'position') or 0), {}
  if position - last <= JOURNAL_LENGTH then
    for at = last + 1, position do
      table.insert(entries, call('HGET', key('journal'), at % JOURNAL_LENGTH))
    end
  end
  return position, entries
end

function operations.begin_export()
  return { call('GET', key('store-id')), call('HGET', key('journal'), 'position') }
end

function operations.dump_players()
  local rows = {}
  for _, id in ipairs(take_json()) do
    local seen_at = call('ZSCORE', key('players'), id)
    if seen_at then
      local visits = call('ZRANGE', key('visits', id), 0, -1, 'WITHSCORES')
      local fields, learnt = call('HGETALL', key('player', id)), call('EXISTS', key('progress', id))
      table.insert(rows, { learnt, id, seen_at, fields, visits, is_banned(id) })
    end
  end
  return { rows, journal_since(tonumber(take())) }
end

function operations.dump_table()
  local id = take()
  local at, public = last_use(id), call('ZSCORE', key('lobby'), id)
  local fields = call('HMGET', key('table', id), 'keys', 'version', 'entry')
  local records = call('HGETALL', key('records', id))
  local row = at and { id, at, public, state_of(id), records, unpack(fields) }
  return { row, journal_since(tonumber(take())) }
end

local function obstacle_to_import(replace)
  if #live_nodes() > 0 then return 'running' end
  if not replace and call('EXISTS', key('players'), key('tables')) > 0 then return 'data' end
end

function operations.obstacle_to_import()
  return obstacle_to_import(take() == '1')
end

-- No node can join until `end_import`.
function operations.begin_import()
  local obstacle = obstacle_to_import(take() == '1')
  if obstacle then return obstacle end
  -- A deletion first, as in delete_table: an import that replaces may be what makes room.
  call('DEL', key('importing'), key('calendar'), key('journal'), key('used'), key('names'))
  call('SET', key('importing'), '')
  begin_store(take(), take())
end

-- Says whether there may be more.
function operations.clear_some()
  local last, deleted = take() - 1, 0
  for index, delete in pairs({ tables = delete_table, players = delete_player }) do
    for _, id in ipairs(call('ZRANGE', key(index), 0, last)) do
      delete(id)
      deleted = deleted + 1
    end
  end
  return deleted > 0
end

function operations.end_import()
  call('DEL', key('importing'))
end

local function load_player(player, name, terms, one_time_until, progress)
  delete_player(player.id) -- or a repeat would add the scores twice
  add_player(player.id, name, terms, player.seen_at, player.member)
  if player.banned then call('SADD', key('banned'), player.id) end
  for kind, hash in pairs({ recovery = player.recovery_hash, ['one-time'] = player.one_time_hash }) do
    if hash ~= cjson.null then set_code(player.id, kind, hash) end
  end
  if one_time_until ~= '' then call('HSET', key('player', player.id), 'one-time-until', one_time_until) end
  if player.has_hosted then call('HSET', key('player', player.id), 'hosted', 1) end
  if progress ~= '' then call('SET', key('progress', player.id), progress) end
  for number, hash in ipairs(player.token_hashes) do add_token(player.id, hash, number) end
  for board, tally in pairs(player.scores) do add_score(player.id, 'own', board, tally) end
  for board, tally in pairs(player.ranked_scores) do add_score(player.id, 'ranked', board, tally) end
  for table_id, visit in pairs(player.visits) do add_visit(player.id, table_id, unpack(visit)) end
end

function operations.load_players()
  while taken < #ARGV do load_player(take_json(), take(), take(), take(), take()) end
end
