---@return string
function answer()
    return "second"
end

---@return boolean
function leave()
    return close()
end
