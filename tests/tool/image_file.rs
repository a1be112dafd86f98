//! What `--image` leaves in its folder.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{command, feed};

#[test]
fn a_replaced_picture_keeps_its_mode() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.png");
    let mode_of = |path: &_| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let draw = || {
        assert_eq!(feed(command("route --image out.png").current_dir(&folder), "S.G").code, 0);
        assert!(fs::read(&path).unwrap().starts_with(b"\x89PNG"));
        let mode = mode_of(&path);
        fs::remove_file(&path).unwrap();
        mode
    };
    let new = draw();
    fs::write(&path, "old").unwrap();
    assert_eq!(new, mode_of(&path));
    for mode in [0o600, 0o640, 0o666] {
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        assert_eq!(draw(), mode);
    }
}

#[test]
fn an_interrupt_leaves_no_temporary_file() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP].repeat(3) {
        let folder = tempfile::tempdir().unwrap();
        let files = || fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
        let mut route = command("route --image out.png");
        let mut child = route.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"S.\n.G").unwrap();
        while child.try_wait().unwrap().is_none() {
            if files().next().is_some() {
                kill(Pid::from_raw(child.id() as i32), signal).unwrap();
                break;
            }
        }
        child.wait().unwrap();
        assert_eq!(files().collect::<Vec<_>>(), ["out.png"]);
        assert!(fs::read(folder.path().join("out.png")).unwrap().ends_with(b"IEND\xaeB`\x82"));
    }
}
