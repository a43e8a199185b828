-- For wrk: asks for the paths after "--" in turn, and ends its report with a line for servers.sh.

function init(paths)
    -- Without a request function, wrk sends one prepared request and never enters Lua.
    if #paths == 1 then
        wrk.path = paths[1]
        return
    end
    local requests, turn = {}, 0
    for index, path in ipairs(paths) do
        requests[index] = wrk.format("GET", path)
    end
    function request()
        turn = turn % #requests + 1
        return requests[turn]
    end
end

function done(summary, latency)
    local errors = summary.errors
    print(string.format("%d %.0f %.2f %d %d %.0f",
        summary.requests,
        summary.requests / summary.duration * 1e6,
        latency:percentile(99) / 1e3,
        errors.status,
        errors.connect + errors.read + errors.write + errors.timeout,
        summary.bytes / math.max(summary.requests, 1)))
end
