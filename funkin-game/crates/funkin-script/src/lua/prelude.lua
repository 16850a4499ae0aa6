-- Runs before each script. It replaces the functions of Lua's library that could hide from the
-- budget, or whose results differ from run to run.

---@type fun(message: any), fun(operations: number), fun(path: string): string?
local check, pay, read_text = ...
local pcall, resume, raw_next, sort = pcall, coroutine.resume, next, table.sort
local error, rawget, select, type, tostring = error, rawget, select, type, tostring

-- A script must not catch the error that is to stop it. An error handler runs after the stack has
-- unwound, since instructions are not counted within one.

---@param ok boolean
---@param ... any
---@return boolean, any ...
local function checked(ok, ...)
    if not ok then
        check((...))
    end
    return ok, ...
end

---@param f function
---@param ... any
---@return boolean, any ...
function _G.pcall(f, ...)
    return checked(pcall(f, ...))
end

---@param handler function
---@param ok boolean
---@param ... any
---@return boolean, any ...
local function handled(handler, ok, ...)
    if ok then
        return ok, ...
    end
    return ok, select(2, checked(pcall(handler, ...)))
end

---@param f function
---@param handler function
---@param ... any
---@return boolean, any ...
function _G.xpcall(f, handler, ...)
    return handled(handler, checked(pcall(f, ...)))
end

---@param thread thread
---@param ... any
---@return boolean, any ...
function coroutine.resume(thread, ...)
    return checked(resume(thread, ...))
end

---@param a any
---@param b any
---@return boolean
local function is_less(a, b)
    return a < b
end

-- With a function of Lua's to compare by, its steps are counted.
---@param list table
---@param compare? function
function table.sort(list, compare)
    sort(list, compare and function(a, b)
        return compare(a, b)
    end or is_less)
end

-- LuaJIT orders a table's keys by chance. Here the numbers from 1 up come first, then the other
-- numbers, the strings and the booleans, each in ascending order. Tables and functions have no
-- order of their own, so as keys they come last, in that of their values.

---@param t table
---@param also? any A key to list even if it has been cleared.
---@return any[]
local function keys_of(t, also)
    local lists, count = { {}, {}, {}, {}, {} }, 0
    ---@param key any
    local function file(key)
        local kind = type(key)
        local list = lists[kind == "number" and (key >= 1 and 1 or 2) or kind == "string" and 3 or kind == "boolean" and 4 or 5]
        list[#list + 1] = key
        count = count + 1
    end
    for key in raw_next, t do
        file(key)
    end
    if also ~= nil and rawget(t, also) == nil then
        file(also)
    end
    if count > 32 then
        pay(count * 2)
    end
    local keys, booleans = lists[1], lists[4]
    if booleans[2] == false then
        booleans[1], booleans[2] = false, true
    end
    sort(keys)
    sort(lists[2])
    sort(lists[3])
    ---@param key any
    ---@return string
    local function label(key)
        local value = rawget(t, key)
        local kind = type(value)
        return (kind == "string" or kind == "number" or kind == "boolean") and tostring(value) or kind
    end
    sort(lists[5], function(a, b)
        return label(a) < label(b)
    end)
    for rank = 2, 5 do
        local list = lists[rank]
        for index = 1, #list do
            keys[#keys + 1] = list[index]
        end
    end
    return keys
end

---@param t any
---@param name string
local function expect_table(t, name)
    if type(t) ~= "table" then
        error("bad argument #1 to '" .. name .. "' (table expected, got " .. type(t) .. ")", 3)
    end
end

-- For each table that `next` is walking, the key that follows each.
---@type table<table, table>
local walks = setmetatable({}, { __mode = "k" })
local LAST = {}

---@param t table
---@param key? any
---@return any, any
function _G.next(t, key)
    expect_table(t, "next")
    if key == nil then
        walks[t] = nil
        key = rawget(t, 1) ~= nil and 1 or keys_of(t)[1]
        if key == nil then
            return nil
        end
        return key, rawget(t, key)
    end
    local following = walks[t]
    if not following or following[key] == nil then
        local keys = keys_of(t, key)
        following = {}
        for index = 1, #keys do
            following[keys[index]] = index < #keys and { keys[index + 1] } or LAST
        end
        walks[t] = following
    end
    repeat
        key = following[key][1]
    until key == nil or rawget(t, key) ~= nil
    if key == nil then
        walks[t] = nil
        return nil
    end
    return key, rawget(t, key)
end

---@param t table
---@return (fun(): any, any), table
function _G.pairs(t)
    expect_table(t, "pairs")
    local keys, index = keys_of(t), 0
    return function()
        while index < #keys do
            index = index + 1
            local value = rawget(t, keys[index])
            if value ~= nil then
                return keys[index], value
            end
        end
    end,
        t
end

local pairs = pairs

---@param t table
---@param visit fun(key: any, value: any): any
---@return any
function table.foreach(t, visit)
    for key, value in pairs(t) do
        local result = visit(key, value)
        if result ~= nil then
            return result
        end
    end
end

-- Files can only be read, and are read whole.

---@class File
---@field text string
---@field position integer
local File = {}
File.__index = File

---@param format? string|integer
---@return string|number|nil
function File:read(format)
    local text, from = self.text, self.position
    local kind = type(format) == "string" and format:match("%a") or "l"
    local piece, after
    if kind == "a" then
        piece, after = text:sub(from), #text + 1
    elseif from > #text then
        return nil
    elseif type(format) == "number" then
        piece, after = text:sub(from, from + format - 1), from + format
    elseif kind == "n" then
        piece, after = text:match("^%s*([-+.%w]*)()", from)
        piece = tonumber(piece)
    else
        piece, after = text:match("^([^\n]*)\n?()", from)
        piece = piece:gsub("\r$", "")
    end
    self.position = after
    return piece
end

---@return fun(): string?
function File:lines()
    return function()
        return self:read()
    end
end

---@param whence? string
---@param offset? integer
---@return integer
function File:seek(whence, offset)
    local start = whence == "set" and 0 or whence == "end" and #self.text or self.position - 1
    self.position = start + (offset or 0) + 1
    return self.position - 1
end

---@return boolean
function File.close()
    return true
end

local refuse_writing = io.output
io.close = File.close

---@param path string
---@param mode? string
---@return File?, string?
function io.open(path, mode)
    if mode and mode:find("[wa+]") then
        return refuse_writing("writing to a file")
    end
    local text = read_text(path)
    if not text then
        return nil, path .. ": No such file or directory"
    end
    return setmetatable({ text = text, position = 1 }, File)
end

---@param path string
---@return fun(): string?
function io.lines(path)
    local file, message = io.open(path)
    return (file or error(message, 2)):lines()
end

-- These call Lua from Lua, so that they can nest no deeper than any function.

---@param path string
---@return any ...
function _G.dofile(path)
    local chunk, message = loadfile(path)
    return (chunk or error(message, 2))()
end

package = { path = "?.lua", cpath = "", preload = {}, loaded = { _G = _G } }
for _, name in ipairs({ "bit", "coroutine", "debug", "io", "math", "os", "string", "table" }) do
    package.loaded[name] = _G[name]
end

---@param name string
---@return any
function _G.require(name)
    if package.loaded[name] == nil then
        local chunk, stem = package.preload[name], name:gsub("%.", "/")
        for pattern in (package.path .. ";?.lua"):gmatch("[^;]+") do
            local path = pattern:gsub("%?", function()
                return stem
            end)
            if not chunk and read_text(path) then
                local loaded, message = loadfile(path)
                chunk = loaded or error(message, 2)
            end
        end
        local module = (chunk or error("module '" .. name .. "' not found in this mod", 2))(name)
        if module ~= nil or package.loaded[name] == nil then
            package.loaded[name] = module == nil or module
        end
    end
    return package.loaded[name]
end
