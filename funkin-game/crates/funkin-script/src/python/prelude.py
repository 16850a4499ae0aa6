"""Runs before each script. One step of the interpreter on a vast number or range cannot be
interrupted, so these refuse them. Phoenix's own whole numbers have 32 bits."""

FUNKIN_LARGEST = 1 << 1024
funkin_range = range


def funkin_small(value: float) -> float:
    """Returns a product or a power, unless it is a vast whole number."""
    if type(value) is int and not -FUNKIN_LARGEST < value < FUNKIN_LARGEST:
        raise OverflowError("funkin limit: it makes a whole number of more than 1024 bits")
    return value


def funkin_shift(value: float) -> float:
    """Returns a shift, unless it would make a vast whole number."""
    if type(value) is int and value > 1024:
        raise OverflowError("funkin limit: it makes a whole number of more than 1024 bits")
    return value


def funkin_exponent(value: float) -> float:
    """Returns an exponent. A large one becomes a float, so that no vast whole number is worked out."""
    return float(value) if type(value) is int and value > 1024 else value


def funkin_power(value: float) -> float:
    """Returns a power, unless it is vast."""
    if abs(value) == float("inf"):
        raise OverflowError("funkin limit: it makes a number of more than 1024 bits")
    return funkin_small(value)


def pow(base: float, exponent: int, modulus: int | None = None) -> object:
    """Python's `pow`, guarded."""
    if modulus is None:
        return funkin_power(base ** funkin_exponent(exponent))
    return funkin_small(base ** funkin_shift(exponent)) % modulus


def range(*bounds: int) -> object:
    """Python's `range`, guarded."""
    numbers = funkin_range(*bounds)
    if len(numbers) > 10_000_000:
        raise OverflowError("funkin limit: it makes a range of more than ten million numbers")
    return numbers
