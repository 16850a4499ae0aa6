//! `FlxColor`. A colour is a plain number, so it has no members of its own.

use crate::runtime::prelude::*;

const NAMED: [(&str, u32); 15] = [
    ("TRANSPARENT", 0),
    ("WHITE", 0xFFFF_FFFF),
    ("GRAY", 0xFF80_8080),
    ("BLACK", 0xFF00_0000),
    ("GREEN", 0xFF00_8000),
    ("LIME", 0xFF00_FF00),
    ("YELLOW", 0xFFFF_FF00),
    ("ORANGE", 0xFFFF_A500),
    ("RED", 0xFFFF_0000),
    ("PURPLE", 0xFF80_0080),
    ("BLUE", 0xFF00_00FF),
    ("BROWN", 0xFF8B_4513),
    ("PINK", 0xFFFF_C0CB),
    ("MAGENTA", 0xFFFF_00FF),
    ("CYAN", 0xFF00_FFFF),
];

/// `FlxColor`.
pub(crate) static COLOR: Class = Class {
    constructor: Some(function!("new(value = 0)", "The same number.", same)),
    statics: &[
        function!("fromInt(value)", "The same number.", same),
        function!("fromRGB(red, green, blue, alpha = 255)", "From channels of 0 to 255.", from_rgb),
        function!("fromRGBFloat(red, green, blue, alpha = 1)", "From channels of 0 to 1.", from_shares),
        function!("fromCMYK(cyan, magenta, yellow, black, alpha = 1)", "From inks of 0 to 1.", from_inks),
        function!("fromHSB(hue, saturation, brightness, alpha = 1)", "From a hue in degrees.", from_hsb),
        function!("fromHSL(hue, saturation, lightness, alpha = 1)", "From a hue in degrees.", from_hsl),
        function!(
            "fromString(text)",
            "From `#RRGGBB`, `0xAARRGGBB` or a name; otherwise null.",
            |_: &mut Context, text: Str| Ok(parse(&text))
        ),
        function!(
            "interpolate(from, to, share = 0.5)",
            "A colour between two.",
            |_: &mut Context, from: Color, to: Color, share: f64| Ok(mix(from, to, share))
        ),
    ],
    get_other: Some(|_, _, name| Ok(named(name).map(|color| color.to_value()))),
    lacks: "colorLookup getHSBColorWheel gradient multiply add subtract",
    ..Class::new(
        "flixel.util.FlxColor|psychlua.CustomFlxColor",
        "Colours, as numbers `0xAARRGGBB`, with Flixel's fifteen names such as `RED`.",
    )
};

fn named(name: &str) -> Option<Color> {
    NAMED.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|&(_, number)| Color::argb(number))
}

/// `FlxColor.fromString`.
pub(crate) fn parse(text: &str) -> Option<Color> {
    let text = text.trim();
    let Some(digits) = ["#", "0x", "0X"].iter().find_map(|start| text.strip_prefix(start)) else {
        return named(text);
    };
    let number = u32::from_str_radix(digits, 16).ok()?;
    match digits.len() {
        6 => Some(Color::rgb(number)),
        8 => Some(Color::argb(number)),
        _ => None,
    }
}

/// `FlxColor.interpolate`, which drops each channel's fraction.
pub(crate) fn mix(from: Color, to: Color, share: f64) -> Color {
    let channel = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share) as u8;
    Color {
        r: channel(from.r, to.r),
        g: channel(from.g, to.g),
        b: channel(from.b, to.b),
        a: channel(from.a, to.a),
    }
}

fn same(_: &mut Context, color: Color) -> Result<Color> {
    Ok(color)
}

fn from_rgb(_: &mut Context, r: u8, g: u8, b: u8, a: u8) -> Result<Color> {
    Ok(Color { r, g, b, a })
}

fn from_shares(_: &mut Context, red: f64, green: f64, blue: f64, alpha: f64) -> Result<Color> {
    let [r, g, b, a] = [red, green, blue, alpha].map(|share| (share * 255.0).round() as u8);
    Ok(Color { r, g, b, a })
}

fn from_inks(
    cx: &mut Context,
    cyan: f64,
    magenta: f64,
    yellow: f64,
    black: f64,
    alpha: f64,
) -> Result<Color> {
    let [red, green, blue] = [cyan, magenta, yellow].map(|ink| (1.0 - ink) * (1.0 - black));
    from_shares(cx, red, green, blue, alpha)
}

fn from_hsb(cx: &mut Context, hue: f64, saturation: f64, brightness: f64, alpha: f64) -> Result<Color> {
    let [red, green, blue] = [5.0, 3.0, 1.0].map(|start| {
        let sector = (start + hue / 60.0).rem_euclid(6.0);
        brightness * (1.0 - saturation * sector.min(4.0 - sector).clamp(0.0, 1.0))
    });
    from_shares(cx, red, green, blue, alpha)
}

fn from_hsl(cx: &mut Context, hue: f64, saturation: f64, lightness: f64, alpha: f64) -> Result<Color> {
    let brightness = lightness + saturation * lightness.min(1.0 - lightness);
    from_hsb(
        cx,
        hue,
        if brightness > 0.0 { 2.0 * (1.0 - lightness / brightness) } else { 0.0 },
        brightness,
        alpha,
    )
}
