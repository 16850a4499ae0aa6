---@param a number
---@param b number
---@return number
function sum(a, b)
    return a + b
end

---@return string
function answer()
    return Function_StopLua
end
