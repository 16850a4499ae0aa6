//! How the descendants of hscript differ.

/// The few points on which hscript's variants give one text different meanings. Where a variant
/// merely lacks a feature, every dialect here has it, with Haxe's meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// Whether `'$x and ${y}'` holds values, and is not just that text.
    pub interpolation: bool,
    /// Whether an error outside any `try` ends only the innermost function, which gives null to its
    /// caller. The error goes to [`Host::report`](crate::Host::report).
    pub errors_end_function: bool,
    /// Whether assigning to a bare name can write a field of the script's parent.
    pub writes_parent: bool,
    /// Whether a top-level `var` is local to this run of the code, and not one of the script's
    /// variables. Functions are the script's either way.
    pub local_top_level: bool,
    /// Whether the methods that a method calls can see its parameters by their names, and all of
    /// the script can see the functions that it has declared. Scripts rely on both accidents.
    pub parameters_leak: bool,
    /// The names that `#if` takes for true.
    pub defines: &'static [&'static str],
}

impl Dialect {
    /// Haxe's own meanings, with errors that reach the caller.
    pub const HAXE: Self = Self {
        interpolation: true,
        errors_end_function: false,
        writes_parent: false,
        local_top_level: false,
        parameters_leak: false,
        defines: &["desktop", "sys", "cpp"],
    };

    /// Polymod 1, as in V-Slice up to 0.6.
    pub const POLYMOD_1: Self = Self { interpolation: false, ..Self::POLYMOD_2 };

    /// Polymod 2, as in V-Slice from 0.7.
    pub const POLYMOD_2: Self = Self { errors_end_function: true, parameters_leak: true, ..Self::HAXE };

    /// hscript itself and hscript-iris, as in Psych Engine.
    pub const IRIS: Self = Self { interpolation: false, ..Self::HAXE };

    /// hscript-improved, as in Codename Engine.
    pub const IMPROVED: Self = Self {
        interpolation: false,
        errors_end_function: true,
        writes_parent: true,
        local_top_level: false,
        parameters_leak: false,
        defines: &["desktop", "sys", "cpp", "CODENAME_ENGINE"],
    };
}

impl Default for Dialect {
    fn default() -> Self {
        Self::HAXE
    }
}
