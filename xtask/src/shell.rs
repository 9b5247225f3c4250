//! Running programs from the project's root, with our own tools first on the path.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, panic, thread};

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

/// Longer than any step takes. It is there so that a stalled download cannot hang for ever.
const INSTALL_LIMIT: Duration = Duration::from_secs(20 * 60);

#[derive(Clone)]
pub(crate) struct Shell {
    /// Where tools that we install are kept, for all checkouts.
    pub(crate) cache: PathBuf,
    path: Vec<PathBuf>,
}

impl Shell {
    pub(crate) fn new() -> Result<Shell> {
        env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
        let user_cache = env::var_os("XDG_CACHE_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cache")));
        let cache =
            user_cache.context("there is no home folder to keep tools in")?.join("short-order");
        let path = env::var_os("PATH").unwrap_or_default();
        let from_npm = env::current_dir()?.join("node_modules").join(".bin");
        Ok(Shell { cache, path: [from_npm].into_iter().chain(env::split_paths(&path)).collect() })
    }

    pub(crate) fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    /// Does both at once. Tools that `other` installs stay on its own path.
    pub(crate) fn together(
        &mut self,
        one: impl FnOnce(&mut Shell) -> Result<()>,
        other: impl FnOnce(&mut Shell) -> Result<()> + Send,
    ) -> Result<()> {
        let mut copy = self.clone();
        thread::scope(|scope| {
            let other = scope.spawn(move || other(&mut copy));
            one(self).and(other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })
    }

    pub(crate) fn has(&self, program: &str) -> bool {
        self.find(program).is_some()
    }

    /// `arguments` are split at spaces; add any that may hold one with [`Command::arg`].
    pub(crate) fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(arguments.split_whitespace()).env("PATH", self.joined_path());
        // Cargo set these for xtask itself. They would tie a child to the wrong toolchain or
        // folder, or make it rebuild.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if ["CARGO", "CARGO_TARGET_DIR"].contains(&&*text)
                || text.starts_with("CARGO_PKG_")
                || text.starts_with("CARGO_MANIFEST_")
            {
                command.env_remove(name);
            }
        }
        command
    }

    /// What a program prints, if it exists and succeeds.
    pub(crate) fn read(&self, program: &str, arguments: &str) -> Option<String> {
        let output = self.command(program, arguments).stdin(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub(crate) fn run(&self, doing: &str, program: &str, arguments: &str) -> Result<()> {
        self.step(doing, &mut self.command(program, arguments))
    }

    pub(crate) fn step(&self, doing: &str, command: &mut Command) -> Result<()> {
        timed(doing, || {
            let status = start(command)?.wait()?;
            ensure!(status.success(), "{doing} failed ({status})");
            Ok(())
        })
    }

    pub(crate) fn install(&self, what: &str, command: &mut Command) -> Result<()> {
        self.install_within(INSTALL_LIMIT, what, command)
    }

    pub(crate) fn install_within(
        &self,
        limit: Duration,
        what: &str,
        command: &mut Command,
    ) -> Result<()> {
        timed(&format!("Installing {what}"), || {
            let mut child = start(command)?;
            let Some(status) = child.wait_timeout(limit)? else {
                child.kill()?;
                child.wait()?;
                bail!("installing {what} got no answer in {} s", limit.as_secs())
            };
            ensure!(status.success(), "installing {what} failed ({status})");
            Ok(())
        })
    }

    fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(self.joined_path()), env::current_dir().ok()?).ok()
    }

    fn joined_path(&self) -> OsString {
        env::join_paths(&self.path).unwrap_or_default()
    }
}

fn start(command: &mut Command) -> Result<Child> {
    command.spawn().with_context(|| format!("cannot start {}", command.get_program().display()))
}

pub(crate) fn timed(doing: &str, work: impl FnOnce() -> Result<()>) -> Result<()> {
    println!("==> {doing}");
    let started = Instant::now();
    work()?;
    println!("    {doing} took {:.1} s", started.elapsed().as_secs_f32());
    Ok(())
}

/// Every file in or at `path`, in order.
pub(crate) fn files(path: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter();
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    Ok(entries
        .into_iter()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect())
}

pub(crate) fn copy_folder(from: &str, to: &str) -> Result<()> {
    for file in files(from)? {
        let copy = Path::new(to).join(file.strip_prefix(from)?);
        copy.parent().map(fs::create_dir_all).transpose()?;
        fs::copy(&file, copy)?;
    }
    Ok(())
}

/// Whether `output` is newer than everything in `inputs`. A folder's own time tells of deletions.
pub(crate) fn is_fresh(output: &str, inputs: &[&str]) -> bool {
    let Ok(built) = fs::metadata(output).and_then(|file| file.modified()) else { return false };
    let is_older =
        |entry: walkdir::DirEntry| Some(entry.metadata().ok()?.modified().ok()? <= built);
    inputs
        .iter()
        .flat_map(walkdir::WalkDir::new)
        .all(|entry| entry.ok().and_then(is_older) == Some(true))
}
