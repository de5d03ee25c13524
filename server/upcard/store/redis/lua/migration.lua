-- Formats 4 and 5 added a table's `grace` to its score, and format 5 had the last use in `used`.
local function last_use(id)
  local used, score = call('ZSCORE', key('used'), id), call('ZSCORE', key('tables'), id)
  local grace = call('HGET', key('table', id), 'grace')
  -- Redis would cut a number in an answer to a whole one.
  return used or score and string.format('%.17g', score - (grace or 0))
end

function operations.migrate_tables()
  for _, id in ipairs(take_json()) do
    call('ZADD', key('tables'), last_use(id), id)
    call('HDEL', key('table', id), 'grace')
    call('ZREM', key('used'), id)
  end
end

-- Says whether the player may have lost earlier visits.
function operations.migrate_player()
  local id, name, terms, one_time_until, recent = take(), take(), take(), take(), take()
  local player = key('player', id)
  local folded = call('HGET', player, 'folded')
  if folded then call('ZREM', key('names'), folded .. '\0' .. id) end
  call('HDEL', player, 'folded')
  set_name(id, name, terms)
  if call('HGET', player, 'one-time') then call('HSET', player, 'one-time-until', one_time_until) end
  return call('ZCARD', key('visits', id)) >= tonumber(recent)
end

function operations.add_lost_visit()
  call('ZADD', key('visits', take()), 'NX', 0, take())
end

function operations.set_format()
  call('SET', key('format'), take())
end
