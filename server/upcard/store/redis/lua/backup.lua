local function each(index, read)
  local members, rows = call('ZRANGE', index, 0, -1, 'WITHSCORES'), {}
  for at = 1, #members, 2 do table.insert(rows, read(members[at], members[at + 1])) end
  return rows
end

function operations.dump()
  local players = each(key('players'), function(id, seen_at)
    local visits = call('ZRANGE', key('visits', id), 0, -1, 'WITHSCORES')
    return { id, seen_at, call('HGETALL', key('player', id)), visits }
  end)
  local tables = each(key('tables'), function(id, at)
    local public = call('ZSCORE', key('lobby'), id)
    local fields = call('HMGET', key('table', id), 'keys', 'version', 'entry')
    return { id, at, public, state_of(id), call('HGETALL', key('records', id)), unpack(fields) }
  end)
  return { players, tables }
end

function operations.holds_data()
  return call('EXISTS', key('players'), key('tables'))
end

function operations.clear()
  each(key('players'), function(id) delete_player(id); return id end)
  each(key('tables'), function(id) delete_table(id); return id end)
end

function operations.load_player()
  local player = take_json()
  delete_player(player.id) -- or a repeat would add the scores twice
  add_player(player.id, take(), player.seen_at)
  for _, hash in ipairs(player.token_hashes) do add_token(player.id, hash) end
  for board, tally in pairs(player.scores) do add_score(player.id, 'own', board, tally) end
  for board, tally in pairs(player.ranked_scores) do add_score(player.id, 'ranked', board, tally) end
  for table_id, visit in pairs(player.visits) do add_visit(player.id, table_id, unpack(visit)) end
end
