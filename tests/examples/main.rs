//! The examples, run as a user runs them. One binary, because each one more is slow to build.

mod endings;
mod guide;
mod hard_box;
mod hard_files;
mod hard_wythoff;
mod judges;
mod play;
mod run;
mod standalone;
