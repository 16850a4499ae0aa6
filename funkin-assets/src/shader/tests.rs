use std::path::Path;

use funkin_core::diagnostic::{Code, Diagnostic};
use funkin_core::draw::{Program, Scalar};
use funkin_core::text::Text;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::token::tokens;
use super::{Source, translate};

fn with_vertex(fragment: &str, vertex: Option<&str>) -> Result<Program, Diagnostic> {
    let fragment = Some(Text::new("shaders/a.frag", fragment));
    let vertex = vertex.map(|code| Text::new("shaders/a.vert", code));
    translate(Source { name: "a".into(), fragment, vertex }, &|path| match path {
        "lib/half.glsl" => {
            Some(Text::new("shaders/lib/half.glsl", "float halved(float x) { return x / 2.; }"))
        }
        "broken.glsl" => Some(Text::new("shaders/broken.glsl", "\n\nfloat broken() { return nothing; }")),
        "itself.glsl" => Some(Text::new("shaders/itself.glsl", "#import <itself.glsl>")),
        _ => None,
    })
}

fn compile(fragment: &str) -> Result<Program, Diagnostic> {
    with_vertex(fragment, None)
}

#[track_caller]
fn refusal(fragment: &str) -> String {
    let fault = compile(fragment).expect_err("it compiled");
    assert_eq!(fault.code, Code::BadShader);
    fault.message
}

/// What drivers take and GLSL 4.50 does not, and the corners of the preprocessor.
const TOLERATED: [&str; 17] = [
    "#pragma header\nvoid main() { gl_FragColor = vec4(1.); return; #pragma body }",
    "#pragma header\nvoid main() { #pragma body }",
    "#version 120\n#extension GL_EXT_gpu_shader4 : enable\nprecision mediump float;\nvoid main(void) { lowp float a; }",
    "varying vec2 openfl_TextureCoordv; uniform sampler2D bitmap;
     void main() { gl_FragData[0] = texture2D(bitmap, openfl_TextureCoordv); }",
    "#define iChannel0 bitmap\n#define texture flixel_texture2D\n#define fragColor gl_FragColor\n#define mainImage main
     vec2 fragCoord = openfl_TextureCoordv * openfl_TextureSize;
     void mainImage() { fragColor = texture(iChannel0, fragCoord); }",
    "void image(out vec4 color, in vec2 at) { color = at.xyxy; } void main() { image(gl_FragColor, gl_FragCoord.xy); }",
    "uniform sampler2D texture; vec4 tap(sampler2D sampler) { vec4 sample = texture2D(sampler, vec2(0)); return sample; }
     void main() { gl_FragColor = tap(texture) + tap(bitmap); }",
    "float round(float x) { return floor(x + .5); } void main() { gl_FragColor = vec4(round(1.f)); }",
    "float a(); float b() { return 1.; } float c(); void main() { a(); } float a() { return c(); } float c() { return b(); }",
    "float f(float x) { if (x > 0.) return x; } void main() { f(1.); }",
    "const int N = 1 + 2; const float W[] = float[](1., 2., 3.); float z[N];
     void main() { float v[] = float[](1., 2.); for (int i = 0; i < N; i++) z[i] = W[i] * v[0]; }",
    "void main() { gl_FragColor.xy = mat2(cos(vec4(0, 33, 11, 0))) * mat2(1) * vec2(1); }",
    "float map(vec3 p) { return p.x; } void main() { gl_FragColor = textureCam(bitmap, getCamPos(vec2(map(vec3(1)), map(0., 0., 1., 1., 2.)))); }",
    "void main() { gl_FragColor = sampleBitmapWorld(screenToWorld(screenCoord)) + screenToFrame(screenCoord).x; }",
    "#import <lib/half.glsl>\nout vec4 color; void main() { color = vec4(halved(1.)); }",
    "#define A 2\n#define JOIN(a, b) a ## b\n#define x x\n#if defined(GL_ES) || A * 2 != 4\nit's wrong\n#elif !defined B
     void JOIN(ma, in)() { float x = \\\n 1.; }\n#else\n#error no\n#endif",
    "void main() { int i = 0; do { i++; } while (i < 3); while (true) {} for (;;) { float fk_fuel = 1.; } }",
];

#[test]
fn what_drivers_tolerate_compiles() {
    for code in TOLERATED {
        if let Err(fault) = compile(code) {
            panic!("{fault}\n{code}");
        }
    }
}

#[test]
fn uniforms_take_a_slot_for_each_column_and_element() {
    let program = compile(
        "struct Light { vec2 at; bool on; }; const int N = 2;
         uniform float a = 1., b; uniform mat3 m; uniform ivec2 list[N * 2]; uniform Light lights[N];
         uniform sampler2D bitmap, mask; uniform vec2 openfl_TextureSize; void main() {}",
    )
    .unwrap();
    let layout: Vec<_> =
        program.uniforms.iter().map(|it| (&*it.name, it.scalar, it.width, it.slots.clone())).collect();
    let expected = [
        ("a", Scalar::Float, 1, 0..1),
        ("b", Scalar::Float, 1, 1..2),
        ("m", Scalar::Float, 3, 2..5),
        ("list", Scalar::Int, 2, 5..9),
        ("lights[0].at", Scalar::Float, 2, 9..10),
        ("lights[0].on", Scalar::Bool, 1, 10..11),
        ("lights[1].at", Scalar::Float, 2, 11..12),
        ("lights[1].on", Scalar::Bool, 1, 12..13),
    ];
    assert_eq!(layout, expected);
    assert_eq!(program.samplers, ["mask"]);
    assert!(program.uniforms[0].has_initialiser && !program.uniforms[1].has_initialiser);
}

#[test]
fn a_fault_has_its_own_file_and_line() {
    let place = |fault: Diagnostic| (fault.location.file.unwrap().to_string(), fault.location.line.unwrap());
    for (code, file, line) in [
        ("#pragma header\n/* two\nlines */ void main() {\n gl_FragColor = tint;\n}", "shaders/a.frag", 4),
        ("void main() {\n float a = 1.\n float b; }", "shaders/a.frag", 3),
        ("\nvec2 a = vec3(1.).q;\nvoid main() {}", "shaders/a.frag", 2),
        ("void main() {\n\n if (true) { }", "shaders/a.frag", 1),
        ("#import <broken.glsl>\nvoid main() {}", "shaders/broken.glsl", 3),
        ("\n#import <absent.glsl>\nvoid main() {}", "shaders/a.frag", 2),
    ] {
        assert_eq!(place(compile(code).unwrap_err()), (file.to_owned(), line), "{code}");
    }
    let fault = with_vertex("void main() {}", Some("void main() {\n#pragma body\nwrong(); }")).unwrap_err();
    assert_eq!(place(fault), ("shaders/a.vert".to_owned(), 3));
}

#[test]
fn what_would_hang_or_exhaust_the_machine_is_refused() {
    let chain = |first: &str, link: fn(usize) -> String| {
        format!("{first}\n{}", (1..=40).map(link).collect::<String>())
    };
    let in_main = |code: String| format!("void main() {{ float x; {code} }}");
    let calls = chain("void f0() {}", |n| format!("void f{n}() {{ f{0}(); f{0}(); }}\n", n - 1));
    let macros = chain("#define M0", |n| format!("#define M{n} M{0} M{0}\n", n - 1));
    let pastes = chain("#define P0(a) a ## a", |n| format!("#define P{n}(a) P{0}(P{0}(a))\n", n - 1));
    let structs =
        chain("struct S0 { float a; };", |n| format!("struct S{n} {{ S{0} a; S{0} b; }};\n", n - 1));
    for (code, cause) in [
        (format!("{calls} void main() {{ f40(); }}"), "too many times"),
        (format!("{macros} M40"), "too long"),
        (format!("{pastes} P20(a)"), "too long"),
        (format!("#define D(a) a a\n{}x{}", "D(".repeat(40), ")".repeat(40)), "too long"),
        (format!("{structs} uniform S40 s; void main() {{}}"), "cannot be of the type"),
        ("#import <itself.glsl>".into(), "imports itself"),
        (in_main("vec4 a[10000000];".into()), "KiB"),
        ("uniform vec4 a[1000], b[1000]; void main() {}".into(), "more uniforms"),
        (in_main(format!("x = {}1.{};", "(".repeat(5000), ")".repeat(5000))), "too deeply"),
        (in_main(format!("x = x{};", "+x".repeat(20_000))), "too long"),
        ("void f() { f(); } void main() { f(); }".into(), ""),
    ] {
        let message = refusal(&code);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_longest_statements_allowed_fit_the_stack() {
    for statement in [
        format!("x = x{};", "+x".repeat(1900)),
        format!("x = {}x;", "- ".repeat(3900)),
        format!("{}x = 1.;", "if (x > 0.) ".repeat(600)),
        format!("{}x = 1.;", "if (x > 0.) x = 0.; else ".repeat(490)),
        format!("x = {}x{};", "sin(".repeat(60), ")".repeat(60)),
    ] {
        compile(&format!("void main() {{ float x; {statement} }}")).unwrap();
    }
}

/// Whether every loop's condition starts with the guard.
fn is_guarded(code: &str) -> bool {
    let tokens = tokens(code, None);
    let count = |words: &[&str]| tokens.iter().filter(|token| words.contains(&&*token.text)).count();
    // One more is the guard's own definition.
    count(&["for", "while"]) + 1 == count(&["fk_turn"])
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Set `PROPTEST_CASES` for a longer run.
    #[test]
    fn a_mangled_shader_is_refused_in_place_or_has_every_loop_guarded(
        base in 0..TOLERATED.len(),
        edits in prop::collection::vec(any::<[prop::sample::Index; 3]>(), 1..4),
    ) {
        let words = |code: &'static str| code.split_inclusive([' ', '\n', '(', ')', ';', ',', '[', ']']);
        let pool: Vec<_> = TOLERATED.into_iter().flat_map(words).collect();
        let mut code: Vec<_> = words(TOLERATED[base]).collect();
        for [at, word, how] in edits {
            let at = at.index(code.len());
            match how.index(3) {
                0 => code.insert(at, *word.get(&pool)),
                1 => code[at] = *word.get(&pool),
                _ => code[at] = "",
            }
        }
        let code = code.concat();
        match compile(&code) {
            Ok(program) => prop_assert!(is_guarded(&program.fragment), "{code}"),
            Err(fault) => {
                prop_assert!(fault.location.file.is_some() && !fault.message.contains("has failed on it"), "{code}");
            }
        }
    }
}

/// Prints those of a folder's shaders that do not compile: `FUNKIN_SHADERS=FOLDER cargo test -- --ignored`.
#[test]
#[ignore = "it needs a folder of mods"]
fn most_real_shaders_compile() {
    let folder = std::env::var("FUNKIN_SHADERS").unwrap();
    let read = |path: &Path| Some(Text::decode(path.to_str()?, std::fs::read(path).ok()?));
    let (mut seen, mut failed) = (hashbrown::HashSet::new(), 0);
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten() {
        let path = entry.path();
        let Some(text) = path.extension().filter(|ending| *ending == "frag").and_then(|_| read(path)) else {
            continue;
        };
        if !seen.insert(tokens(text.as_str(), None).iter().map(|token| &*token.text).collect::<String>()) {
            continue;
        }
        let source =
            Source { fragment: Some(text), vertex: read(&path.with_extension("vert")), ..Source::default() };
        if let Err(fault) =
            translate(source, &|name| path.ancestors().find_map(|folder| read(&folder.join(name))))
        {
            println!("{fault}");
            failed += 1;
        }
    }
    println!("{} of {} compile", seen.len() - failed, seen.len());
    assert!(failed * 20 <= seen.len());
}
