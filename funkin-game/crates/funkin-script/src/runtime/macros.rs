//! The entries of a class's table.

/// A method: `method!("move(x = 0, y = 0)", "Moves it.", move_by)` for
/// `fn move_by(cx: &mut Context, this: SpriteId, x: f32, y: f32) -> Result<()>`.
#[macro_export]
macro_rules! method {
    ($signature:expr, $doc:expr, $function:expr) => {
        $crate::runtime::Member {
            signature: $signature,
            doc: $doc,
            kind: $crate::runtime::Kind::Method(|cx, this, args| {
                $crate::runtime::Callable::call_with($function, cx, args.after(this))
            }),
        }
    };
}

/// Like [`method!`], for a function that takes no `this`: a static, a constructor, or a method of a
/// class that has only one object.
#[macro_export]
macro_rules! function {
    ($signature:expr, $doc:expr, $function:expr) => {
        $crate::runtime::Member {
            signature: $signature,
            doc: $doc,
            kind: $crate::runtime::Kind::Method(|cx, _, args| {
                $crate::runtime::Callable::call_with($function, cx, args)
            }),
        }
    };
}

/// A field that can be read and written in place: `field!("x", "Its x.", |cx, this| sprite(cx, this)?.position.x)`,
/// or without `this`, `field!("health", "From 0 to 2.", |cx| cx.scene.score.health)`.
#[macro_export]
macro_rules! field {
    // rustfmt puts a long place in braces, which would make it a value.
    ($name:expr, $doc:expr, |$cx:pat_param $(, $this:ident $(: $type:ty)?)?| { $place:expr }) => {
        $crate::field!($name, $doc, |$cx $(, $this $(: $type)?)?| $place)
    };
    ($name:expr, $doc:expr, |$cx:pat_param $(, $this:ident $(: $type:ty)?)?| $place:expr) => {
        $crate::runtime::Member {
            signature: $name,
            doc: $doc,
            kind: $crate::runtime::Kind::Field {
                get: |$cx, _this, _| {
                    $(let $this $(: $type)? = $crate::runtime::FromValue::from_value(_this)?;)?
                    Ok($crate::runtime::ToValue::to_value(&$place))
                },
                set: Some(|$cx, _this, args| {
                    $(let $this $(: $type)? = $crate::runtime::FromValue::from_value(_this)?;)?
                    $place = $crate::runtime::FromValue::from_arguments(args, 0)?;
                    Ok($crate::Value::Null)
                }),
            },
        }
    };
}

/// A field that can only be read: `getter!("length", "How many.", |cx, this| count(cx, this))`, or without `this`.
#[macro_export]
macro_rules! getter {
    ($name:expr, $doc:expr, |$cx:pat_param $(, $this:ident $(: $type:ty)?)?| { $value:expr }) => {
        $crate::getter!($name, $doc, |$cx $(, $this $(: $type)?)?| $value)
    };
    ($name:expr, $doc:expr, |$cx:pat_param $(, $this:ident $(: $type:ty)?)?| $value:expr) => {
        $crate::runtime::Member {
            signature: $name,
            doc: $doc,
            kind: $crate::runtime::Kind::Field {
                get: |$cx, _this, _| {
                    $(let $this $(: $type)? = $crate::runtime::FromValue::from_value(_this)?;)?
                    Ok($crate::runtime::ToValue::to_value(&$value))
                },
                set: None,
            },
        }
    };
}

/// A field that is read as by [`getter!`] and written by a function:
/// `property!("alpha", "Its opacity.", |cx, this| sprite(cx, this)?.alpha, set_alpha)`. The function
/// takes `this` before the value if the getter does.
#[macro_export]
macro_rules! property {
    ($name:expr, $doc:expr, |$cx:pat_param $(, $this:ident $(: $type:ty)?)?| { $value:expr }, $set:expr) => {
        $crate::property!($name, $doc, |$cx $(, $this $(: $type)?)?| $value, $set)
    };
    ($name:expr, $doc:expr, |$cx:pat_param| $value:expr, $set:expr) => {
        $crate::runtime::Member {
            signature: $name,
            doc: $doc,
            kind: $crate::runtime::Kind::Field {
                get: |$cx, _, _| Ok($crate::runtime::ToValue::to_value(&$value)),
                set: Some(|cx, _, args| $crate::runtime::Callable::call_with($set, cx, args)),
            },
        }
    };
    ($name:expr, $doc:expr, |$cx:pat_param, $this:ident $(: $type:ty)?| $value:expr, $set:expr) => {
        $crate::runtime::Member {
            signature: $name,
            doc: $doc,
            kind: $crate::runtime::Kind::Field {
                get: |$cx, this, _| {
                    let $this $(: $type)? = $crate::runtime::FromValue::from_value(this)?;
                    Ok($crate::runtime::ToValue::to_value(&$value))
                },
                set: Some(|cx, this, args| $crate::runtime::Callable::call_with($set, cx, args.after(this))),
            },
        }
    };
}
