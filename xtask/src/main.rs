//! Sets up, runs, tests and packages Short Order. Each task installs whatever it finds missing.

mod bench;
mod build;
mod checks;
mod licences;
mod package;
mod serve;
mod shell;
mod system;
mod tools;
mod web;
mod window;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use shell::{Shell, timed};

#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build the app and open it
    Run,
    /// Run every check and test
    Test,
    /// Build the web edition into target/web, and serve it on loopback
    Web {
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// Only build it
        #[arg(long)]
        no_serve: bool,
    },
    /// Make this platform's installers
    Bundle,
    /// Build an Android APK; needs the Android SDK and NDK
    Android {
        /// Refuse to build without the key in ANDROID_KEYSTORE
        #[arg(long)]
        for_release: bool,
    },
    /// Make the key that signs every APK, and say where to put it
    AndroidKey,
    /// Build the iOS app; needs Xcode
    Ios,
    /// Measure the launch, saves, phones, the screen, and the taps of a round
    Bench,
    /// Remake the pictures in docs/images
    Screenshots,
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    let shell = &mut Shell::new()?;
    match task {
        Task::Run => {
            build::app(shell)?;
            shell.step("Opening Short Order", &mut shell.command(build::APP, ""))
        }
        Task::Test => timed("The whole run", || checks::test(shell)),
        Task::Web { port, no_serve } => {
            web::build(shell)?;
            if no_serve { Ok(()) } else { serve::serve(port) }
        }
        Task::Bundle => package::desktop::bundle(shell),
        Task::Android { for_release } => package::android::apk(shell, for_release),
        Task::AndroidKey => package::signing::show_key(shell),
        Task::Ios => package::ios::ipa(shell),
        Task::Bench => bench::bench(shell),
        Task::Screenshots => checks::screenshots(shell),
    }
}
