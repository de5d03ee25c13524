-- The files of this folder, joined in the order that script.py gives, are one script, and the only
-- code that knows our keys. ARGV[1] names an operation.
-- script.py also defines COMMANDS, the list of the commands that we call, and JOURNAL_LENGTH.
--
-- script.py repeats a call whose connection broke, so an operation can run twice. Tables and players
-- come to no harm from that. But `spend` counts twice, which brings a rate limit one step nearer,
-- and `publish` sends its messages twice, which their receivers allow for.
--
--   upcard:format        the format version
--   upcard:store-id      tells this store's backups from those of an earlier one
--   upcard:table:ID      hash: epoch, version, state, owner, keys, entry
--   upcard:amendments:ID what has been added to the end of a table's state
--   upcard:records:ID    hash: a table's named records
--   upcard:key:KEY       the id of the table that a link leads to
--   upcard:tables        sorted set: all tables, by last use
--   upcard:lobby         sorted set: public tables, by last use
--   upcard:join:CODE     hash: key, until; expires
--   upcard:join-of:KEY   the last join code of a play key; expires
--   upcard:player:ID     hash: name, terms, member, hosted, code, recovery, one-time, one-time-until,
--                        token:HASH (its number), visit:TABLE (a key),
--                        and own|ranked:BOARD:wins|pushes|losses
--   upcard:visits:ID     sorted set: a player's tables, by last visit
--   upcard:progress:ID   what a player has learnt, as JSON
--   upcard:token:HASH    the id of a player
--   upcard:code:HASH     the id of a player who is moving to another device; expires
--   upcard:recovery:HASH the id of a player, by their own recovery code
--   upcard:one-time:HASH the id of a player, by a recovery code from the operator
--   upcard:names         sorted set: each search term of a player, a zero byte, and their id
--   upcard:banned        set: players
--   upcard:notice        what the operator tells everyone
--   upcard:calendar      the days on which a server ran
--   upcard:journal       hash: position, and the last commits' results by position, in a ring
--   upcard:players       sorted set: all players, by when they were last seen
--   upcard:board:BOARD   sorted set: players, by ranked wins
--   upcard:nodes         sorted set: nodes, by the end of their lease
--   upcard:counter:NAME  a count towards a limit; expires
--   upcard:gauge:NAME    hash: each node's share of a limit; expires
--   upcard:probe:NODE    a test for room, while a node joins; expires
--   upcard:importing     there from the start of an import to its end
--
-- A node listens on the channels upcard:node:ID and upcard:node:all:DATABASE.

local call = redis.call
local operations = {}

local function key(...)
  return 'upcard:' .. table.concat({ ... }, ':')
end

-- Arguments are taken one at a time, because a batch can hold more than a Lua call may.
local taken = 0
local function take()
  taken = taken + 1
  return ARGV[taken]
end

local function take_json()
  return cjson.decode(take())
end

-- A page of the ids in a sorted set whose scores are below a time.
local function older_than(index)
  local since, first, ids = tonumber(take()), tonumber(take()), {}
  local page = call('ZRANGE', index, first, first + take() - 1, 'WITHSCORES')
  for at = 1, #page, 2 do
    if tonumber(page[at + 1]) < since then table.insert(ids, page[at]) end
  end
  return ids
end
