// Every script takes the prefix of a tenant's keys and a job's id, and then arguments of its own. Under the prefix:
//   active            a set of the jobs that run, or whose frontier is still to be deleted
//   bytes             a hash of the size of each job's results
//   <id>              a hash: version, kind, status, expected, and request or else error, warning and expiresAt
//   <id>:keys         a set of its results' keys
//   <id>:documents, <id>:errors, <id>:skipped    lists of JSON

/** Rises with any change to these keys that an older server could not read. */
export const VERSION = "1";

const PRELUDE = `
  local prefix, id = ARGV[1], ARGV[2]
  local job, active, sizes = prefix .. id, prefix .. "active", prefix .. "bytes"
  local parts = { job, job .. ":documents", job .. ":errors", job .. ":skipped" }
  local function isRunning(key) return redis.call("HGET", key, "status") == "scraping" end

  -- Counts the tenant's jobs and their bytes, and forgets those that have expired.
  local function usage()
    local jobs, bytes, all = 0, 0, redis.call("HGETALL", sizes)
    for i = 1, #all, 2 do
      if redis.call("EXISTS", prefix .. all[i]) == 1 then jobs, bytes = jobs + 1, bytes + all[i + 1]
      else redis.call("HDEL", sizes, all[i]) end
    end
    return jobs, bytes
  end`;

/** Takes maxJobs, maxKeptJobs, maxKeptBytes, and the job's fields and values. */
export const CREATE = `${PRELUDE}
  local running = 0
  for _, other in ipairs(redis.call("SMEMBERS", active)) do
    if isRunning(prefix .. other) then running = running + 1 end
  end
  local jobs, bytes = usage()
  if running >= tonumber(ARGV[3]) then return "maxJobs" end
  if jobs >= tonumber(ARGV[4]) then return "maxKeptJobs" end
  if bytes >= tonumber(ARGV[5]) then return "maxKeptBytes" end
  redis.call("HSET", job, unpack(ARGV, 6))
  redis.call("HSET", sizes, id, 0)
  redis.call("SADD", active, id)`;

/** Takes maxKeptBytes, and each result's list, key and JSON. */
export const ADD = `${PRELUDE}
  if not isRunning(job) then return "ended" end
  local _, bytes = usage()
  for i = 4, #ARGV, 3 do
    if redis.call("SISMEMBER", job .. ":keys", ARGV[i + 1]) == 0 then
      if bytes >= tonumber(ARGV[3]) then return "full" end
      redis.call("RPUSH", job .. ":" .. ARGV[i], ARGV[i + 2])
      redis.call("SADD", job .. ":keys", ARGV[i + 1])
      redis.call("HINCRBY", sizes, id, #ARGV[i + 2])
      bytes = bytes + #ARGV[i + 2]
    end
  end
  return "kept"`;

export const STATE = `${PRELUDE}
  local fields = redis.call("HMGET", job, "version", "kind", "status", "expected", "error", "warning", "expiresAt")
  return { fields, redis.call("LLEN", parts[2]), redis.call("LLEN", parts[3]), redis.call("LLEN", parts[4]) }`;

/** Takes keepMs, and the outcome's fields and values. Deleting comes first, which lets the rest run in a full Redis. */
export const END = `${PRELUDE}
  if not isRunning(job) then return end
  redis.call("HDEL", job, "request")
  redis.call("UNLINK", job .. ":keys")
  redis.call("HSET", job, unpack(ARGV, 4))
  for _, key in ipairs(parts) do redis.call("PEXPIRE", key, ARGV[3]) end`;

export const REMOVE = `${PRELUDE}
  redis.call("UNLINK", unpack(parts))
  redis.call("HDEL", sizes, id)`;
