//! The filters of a camera, and of the whole game.

use funkin_stage::Filters;

use super::built_in::{load_own, uniform};
use super::uniforms::ShaderObject;
use crate::flixel::camera;
use crate::runtime::prelude::*;

/// Any more in one list are left out.
const MOST_FILTERS: usize = 64;

/// `ShaderFilter`. It keeps its shader in an array of one, where the heap can see it.
pub(crate) static SHADER_FILTER: Class = Class {
    constructor: Some(function!("new(shader)", "A filter that runs a shader.", new_filter)),
    members: &[property!("shader", "Its shader.", |_, this: Value| shader_of(&this), set_shader)],
    lacks: "blendMode leftExtension rightExtension topExtension bottomExtension",
    ..Class::new("openfl.filters.ShaderFilter|openfl.filters.BitmapFilter", "A shader as a camera's filter.")
};

/// `BlurFilter`.
pub(crate) static BLUR_FILTER: Class = Class {
    constructor: Some(function!("new(blurX = 4, blurY = 4, quality = 1)", "A blur.", new_blur)),
    members: &[
        uniform!("blurX", "blurX", "Its width in pixels."),
        uniform!("blurY", "blurY", "Its height in pixels."),
        stored("quality = 1", "OpenFL's number of passes. One is enough here."),
    ],
    ..Class::new("openfl.filters.BlurFilter", "A blur as a camera's filter.")
};

/// `ColorMatrixFilter`.
pub(crate) static COLOR_MATRIX_FILTER: Class = Class {
    constructor: Some(function!("new(matrix)", "A change of colour.", new_color_matrix)),
    members: &[uniform!("matrix", "matrix", "Four rows of five numbers.")],
    ..Class::new("openfl.filters.ColorMatrixFilter", "A colour matrix as a camera's filter.")
};

/// A camera's filters.
pub(crate) static ON_CAMERA: Class = Class {
    adds_to: Some(&camera::CAMERA),
    members: &[
        property!(
            "filters|_filters",
            "Its filters, or null.",
            |cx, this| list(cx, Some(this)),
            set_on_camera
        ),
        method!("setFilters(filters)", "Replaces its filters.", set_on_camera),
        field!("filtersEnabled", "Whether they are applied.", |cx, this| camera::camera(cx, this)?
            .filters
            .are_enabled),
        method!(
            "addShader(shader)",
            "Adds a shader as its last filter, and returns the filter.",
            add_to_camera
        ),
        method!(
            "removeShader(shader)",
            "Takes a shader's filter out, and tells whether it was there.",
            remove_from_camera
        ),
    ],
    ..Class::new("flixel.FlxCamera", "A camera's filters.")
};

/// The same on a camera's `flashSprite`.
pub(crate) static ON_DISPLAY: Class = Class {
    adds_to: Some(&crate::flixel::canvas::DISPLAY),
    members: &[property!("filters", "The camera's filters.", |cx, this| list(cx, Some(this)), set_on_camera)],
    ..Class::new("openfl.display.Sprite", "A camera's filters.")
};

/// `FlxG.game`.
pub(crate) static GAME: Class = Class {
    members: &[
        property!(
            "filters|_filters",
            "The filters over all cameras, or null.",
            |cx| list(cx, None),
            set_on_game
        ),
        function!("setFilters(filters)", "Replaces them.", set_on_game),
        field!("filtersEnabled", "Whether they are applied.", |cx| cx.scene.cameras.filters.are_enabled),
        function!(
            "addShader(shader)",
            "Adds a shader as the last filter, and returns the filter.",
            add_to_game
        ),
        function!(
            "removeShader(shader)",
            "Takes a shader's filter out, and tells whether it was there.",
            remove_from_game
        ),
        getter!("ticks", "Milliseconds since the attempt began.", |cx| cx.scene.time().0.floor()),
        getter!("soundTray", "The volume's display, which is funkin's own.", |_| {
            crate::flixel::desktop::inert()
        }),
        getter!("parent|stage", "The window's surface.", |_| crate::flixel::desktop::STAGE.handle(0)),
        stored("focusLostFramerate = 60", "Remembered."),
    ],
    lacks: "x y width height scaleX scaleY rotation alpha visible",
    ..Class::new("flixel.FlxGame", "The picture of all cameras together.")
};

/// The lists that scripts have given to cameras, and with `None` to the game.
#[derive(Default)]
struct Lists(Vec<(Option<CameraId>, Array)>);

struct HeldShader(Array);

fn list(cx: &mut Context, owner: Option<CameraId>) -> Option<Array> {
    cx.state::<Lists>().0.iter().find(|(own, _)| *own == owner).map(|(_, list)| list.clone())
}

fn set_list(cx: &mut Context, owner: Option<CameraId>, filters: &Value) -> Result<()> {
    let list = match filters {
        Value::Array(array) => array.clone(),
        other => Vec::<Value>::from_value(other)?.into_iter().collect(),
    };
    apply(cx, owner, &list);
    let lists = &mut cx.state::<Lists>().0;
    lists.retain(|(own, _)| *own != owner);
    lists.extend((!filters.is_null()).then_some((owner, list)));
    cx.spend(MOST_FILTERS)
}

/// The shader of a filter. A shader, and a filter that is one, stand for themselves.
fn shader_of(filter: &Value) -> Value {
    match filter.as_data().and_then(|data| data.get::<HeldShader>()) {
        Some(held) => held.0.get(0).unwrap_or_default(),
        None => filter.clone(),
    }
}

fn apply(cx: &mut Context, owner: Option<CameraId>, list: &Array) {
    let drawn = |filter: &Value| ShaderObject::from_value(&shader_of(filter)).ok()?.drawn(cx);
    let shaders = list.read(|filters| filters.iter().take(MOST_FILTERS).filter_map(drawn).collect());
    let filters: &mut Filters = match owner {
        Some(id) if id.number() < cx.scene.cameras.count() => &mut cx.scene.cameras[id].filters,
        Some(_) => return,
        None => &mut cx.scene.cameras.filters,
    };
    filters.shaders = shaders;
}

pub(super) fn apply_all(cx: &mut Context) {
    let lists = std::mem::take(&mut cx.state::<Lists>().0);
    for (owner, list) in &lists {
        apply(cx, *owner, list);
    }
    cx.state::<Lists>().0 = lists;
}

fn add(cx: &mut Context, owner: Option<CameraId>, shader: Value) -> Result<Value> {
    let (filters, filter) = (list(cx, owner).unwrap_or_default(), new_filter(cx, shader)?);
    filters.push(cx.heap(), filter.clone())?;
    set_list(cx, owner, &filters.into()).map(|()| filter)
}

fn remove(cx: &mut Context, owner: Option<CameraId>, shader: &Value) -> Result<bool> {
    let Some(filters) = list(cx, owner) else { return Ok(false) };
    cx.spend(filters.len())?;
    let Some(index) = filters.read(|filters| filters.iter().position(|filter| shader_of(filter) == *shader))
    else {
        return Ok(false);
    };
    filters.update(cx.heap(), |filters| filters.remove(index))?;
    set_list(cx, owner, &filters.into()).map(|()| true)
}

fn set_on_camera(cx: &mut Context, this: CameraId, filters: Value) -> Result<()> {
    set_list(cx, Some(this), &filters)
}

fn add_to_camera(cx: &mut Context, this: CameraId, shader: Value) -> Result<Value> {
    add(cx, Some(this), shader)
}

fn remove_from_camera(cx: &mut Context, this: CameraId, shader: Value) -> Result<bool> {
    remove(cx, Some(this), &shader)
}

fn set_on_game(cx: &mut Context, filters: Value) -> Result<()> {
    set_list(cx, None, &filters)
}

fn add_to_game(cx: &mut Context, shader: Value) -> Result<Value> {
    add(cx, None, shader)
}

fn remove_from_game(cx: &mut Context, shader: Value) -> Result<bool> {
    remove(cx, None, &shader)
}

fn new_filter(_: &mut Context, shader: Value) -> Result<Value> {
    Ok(SHADER_FILTER.data(HeldShader([shader].into_iter().collect())))
}

fn set_shader(cx: &mut Context, this: Value, shader: Value) -> Result<()> {
    match this.as_data().and_then(|data| data.get::<HeldShader>()) {
        Some(held) => held.0.update(cx.heap(), |only| *only = vec![shader]),
        None => Ok(()),
    }
}

fn new_blur(cx: &mut Context, width: f32, height: f32) -> Result<Value> {
    load_own(cx, &BLUR_FILTER, "blurFilter", &[("blurX", &[width]), ("blurY", &[height])])
}

fn new_color_matrix(cx: &mut Context, matrix: Option<Vec<f32>>) -> Result<Value> {
    let identity = || (0..20).map(|index| f32::from(index % 6 == 0)).collect();
    load_own(cx, &COLOR_MATRIX_FILTER, "colorMatrixFilter", &[("matrix", &matrix.unwrap_or_else(identity))])
}
