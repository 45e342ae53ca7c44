//! The arguments of a command that takes a whole program, or an exercise with an answer to it.

use super::Options;
use super::run::Program;
use crate::compiler::Source;
use crate::course::Exercise;
use crate::text::message;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

#[derive(Debug, clap::Args)]
#[command(mut_arg("file", |file| file.value_name("FILE|EXERCISE").index(1).help(message!(usage_profile_file))))]
#[command(mut_arg("others", |others| others.index(2).help(message!(usage_profile_answer))))]
#[command(mut_arg("arguments", |arguments| arguments.index(3)))]
pub struct ProgramOrExercise {
    #[command(flatten)]
    pub program: Program,
}

impl ProgramOrExercise {
    /// Returns the exercise and the learner's answer, or `None` if the arguments name a whole program.
    pub fn exercise(&self, options: &Options) -> Result<Option<(Exercise, Source)>> {
        let answer = self.program.others.first();
        if self.program.is_path() && (answer.is_none() || Source::is_code(&self.program.file)) {
            return Ok(None);
        }
        let (course, name) = (options.load_course()?, self.program.file.to_string_lossy());
        let exercise = course.exercise(&name).with_context(|| message!(cli_no_such_file { name }))?;
        ensure!(self.program.others.len() <= 1, message!(cli_one_answer));
        Ok(Some((exercise.clone(), options.learner_source(exercise, answer.map(PathBuf::as_path))?)))
    }
}
