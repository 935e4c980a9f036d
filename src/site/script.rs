//! Minifies JavaScript.

use anyhow::{Result, ensure};
use oxc::allocator::{Allocator, ReplaceWith};
use oxc::ast::ast::{Program, Statement};
use oxc::codegen::{Codegen, CodegenOptions, CommentOptions};
use oxc::minifier::{Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;

pub fn module(source: &str) -> Result<String> {
    minify(source, SourceType::mjs())
}

/// The script runs in a scope of its own, so that its names can be shortened.
pub fn classic(source: &str) -> Result<String> {
    let scoped = format!("(() => {{ 'use strict';\n{source}\n}})();");
    minify(&scoped, SourceType::script())
}

/// Only drops the comments, since the minifier writes syntax that old browsers cannot read.
pub fn for_old_browsers(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let program = parse(&allocator, source, SourceType::script())?;
    let options = CodegenOptions {
        comments: CommentOptions::disabled(),
        ..CodegenOptions::default()
    };
    Ok(Codegen::new().with_options(options).build(&program).code)
}

/// The names that a module exports, and the module without its exports, whose names can be shortened.
pub fn unexported(source: &str) -> Result<(Vec<String>, String)> {
    let allocator = Allocator::default();
    let mut program = parse(&allocator, source, SourceType::mjs())?;
    let mut names = Vec::new();
    for statement in &mut program.body {
        statement.replace_with(|statement| match statement {
            Statement::ExportDeclaration(export) => {
                names.extend(export.declaration.id().map(|id| id.name.to_string()));
                export.unbox().declaration.into()
            }
            other => other,
        });
    }
    Ok((names, Codegen::new().build(&program).code))
}

fn minify(source: &str, kind: SourceType) -> Result<String> {
    let allocator = Allocator::default();
    let mut program = parse(&allocator, source, kind)?;
    let minified = Minifier::new(MinifierOptions::default()).minify(&allocator, &mut program);
    let printer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(printer.with_scoping(minified.scoping).build(&program).code)
}

fn parse<'a>(allocator: &'a Allocator, source: &'a str, kind: SourceType) -> Result<Program<'a>> {
    let parsed = Parser::new(allocator, source, kind).parse();
    ensure!(parsed.diagnostics.is_empty(), "{:?}", parsed.diagnostics);
    Ok(parsed.program)
}
