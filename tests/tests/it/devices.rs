//! The window on machines that lack something.

use funkin_tests::{Desktop, Sandbox, wait_for};

/// The first card of the welcome screen.
const CARD: ([usize; 2], [u8; 3]) = ([1150, 150], [0x4A, 0x33, 0x80]);

fn window(desktop: &Desktop) -> String {
    desktop.xdotool(&["search", "--onlyvisible", "--name", "^funkin"])
}

#[test]
fn without_vulkan_the_window_is_drawn_by_opengl_in_the_same_colours() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    let no_driver = sandbox.path("absent.json");
    let mut command = sandbox.command();
    command.env_remove("WGPU_BACKEND").env("VK_DRIVER_FILES", &no_driver).env("VK_ICD_FILENAMES", &no_driver);
    let _game = desktop.start_command(&mut command);
    desktop.wait_for_color("the welcome", CARD.0, CARD.1);
}

#[test]
fn a_back_end_that_is_asked_for_is_the_only_one_tried() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    let mut command = sandbox.command();
    command.env("DISPLAY", desktop.display()).env("WGPU_BACKEND", "metal").args(["play", "first-light"]);
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && said.contains("WGPU_BACKEND=metal"), "{said}");
}

#[test]
fn a_window_that_is_too_wide_is_narrowed_and_gamepads_may_be_out_of_reach() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    // gilrs then watches /dev/input itself, and fails where a container has none.
    let mut game = desktop.start_command(sandbox.command().env("GILRS_DISABLE_UDEV", "1"));
    desktop.wait_for_color("the welcome", CARD.0, CARD.1);
    let window = window(&desktop);
    desktop.xdotool(&["windowsize", &window, "8300", "200"]);
    wait_for("a narrower window", || {
        assert!(game.0.try_wait().unwrap().is_none(), "the game has ended");
        desktop.xdotool(&["getwindowgeometry", &window]).contains("8192x200").then_some(())
    });
    desktop.xdotool(&["windowsize", &window, "1280", "720"]);
    desktop.wait_for_color("the welcome again", CARD.0, CARD.1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_to_start_without_a_terminal_is_shown_in_a_box() {
    use std::os::unix::fs::PermissionsExt;

    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    let zenity = sandbox.write("bin/zenity", "#!/bin/sh\necho \"$@\" > box.txt\n");
    std::fs::set_permissions(zenity, PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = sandbox.command();
    command.env("DISPLAY", desktop.display()).env("WGPU_BACKEND", "metal").env("PATH", sandbox.path("bin"));
    assert_eq!(command.output().unwrap().status.code(), Some(1));
    assert!(std::fs::read_to_string(sandbox.path("box.txt")).unwrap().contains("no graphics adapter"));
}
