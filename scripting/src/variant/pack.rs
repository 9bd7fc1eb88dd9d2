//! The files of a variant as one text, so that a save, a table or a link carries them all.
//!
//! One file that imports nothing is its own text. Otherwise the text starts with [`HEADING`], and each file follows a
//! line that gives its role, its number of lines and its name. The files that a variant imports follow that variant.

use std::path::Path;

use rhai::{Engine, Token};

use crate::host::Limits;
use crate::source::Script;

const HEADING: &str = "// Several files of one variant. Each follows a line that says how many lines it has.";
const VARIANT: &str = "variant";
const IMPORT: &str = "import";

const MOST_VARIANTS: usize = 32;
const MOST_IMPORTS: usize = 32;

/// One variant of a stack, with the files that it imports.
#[derive(Clone)]
pub(super) struct VariantFiles {
    pub(super) script: Script,
    /// Each is named as `import` names it, with its extension.
    pub(super) imports: Vec<Script>,
}

/// An `import "file" as alias` that stands outside any block.
pub(super) struct Import {
    /// The path that it gives, with its extension.
    pub(super) file: String,
    pub(super) alias: String,
}

pub(super) fn imports_of(text: &str) -> Vec<Import> {
    if !text.contains(IMPORT) {
        return Vec::new();
    }
    let (engine, texts) = (Engine::new_raw(), [text]);
    let tokens = engine.lex(&texts).0.map(|(token, _)| token);
    // Imports stand at the top, and nothing that follows a mistake or a text in backticks can be read as tokens alone.
    let is_readable = |token: &Token| !matches!(token, Token::EOF | Token::LexError(_) | Token::InterpolatedString(_));
    let tokens: Vec<Token> = tokens.take_while(is_readable).collect();

    let (mut imports, mut depth) = (Vec::new(), 0);
    for next in tokens.windows(4) {
        match next {
            [Token::LeftBrace | Token::MapStart, ..] => depth += 1,
            [Token::RightBrace, ..] => depth -= 1,
            [Token::Import, Token::StringConstant(path), Token::As, Token::Identifier(alias)] if depth == 0 => {
                let file = format!("{}.rhai", path.trim_start_matches("./").trim_end_matches(".rhai"));
                imports.push(Import { file, alias: alias.to_string() });
            }
            _ => {}
        }
    }
    imports
}

/// The variants that some scripts hold, each once, with the files that they import from their own folders.
pub(super) fn gather(scripts: &[Script], limits: Limits) -> Result<Vec<VariantFiles>, String> {
    let mut stack: Vec<VariantFiles> = Vec::new();
    for script in scripts {
        let variants =
            if script.text.starts_with(HEADING) { unpack(script)? } else { vec![with_imports(script, limits)?] };
        for variant in variants {
            if stack.iter().all(|other| other.script.text != variant.script.text) {
                stack.push(variant);
            }
        }
        if stack.len() > MOST_VARIANTS {
            return Err(format!("a game stacks at most {MOST_VARIANTS} variants"));
        }
    }
    Ok(stack)
}

/// An import that is no file of the folder is left out, since only the tests beside the variant may need it.
pub(super) fn with_imports(script: &Script, limits: Limits) -> Result<VariantFiles, String> {
    let mut imports: Vec<Script> = Vec::new();
    let mut wanted = imports_of(&script.text);
    while let Some(Import { file, .. }) = wanted.pop() {
        if imports.iter().any(|known| known.name == file) {
            continue;
        }
        let Some(found) = script.folder.open_file(&file, limits).transpose() else { continue };
        let found = found.map_err(|fault| format!("{}: cannot import `{file}`: {fault}", script.name))?;
        if imports.len() == MOST_IMPORTS {
            return Err(format!("{}: a variant imports at most {MOST_IMPORTS} files", script.name));
        }
        wanted.extend(imports_of(&found.text));
        imports.push(Script::new(file, found.text));
    }
    Ok(VariantFiles { script: script.clone(), imports })
}

/// The one text of a stack. It has the names of the files, and not the folders that they were in.
pub(super) fn pack(stack: &[VariantFiles]) -> String {
    if let [VariantFiles { script, imports }] = stack
        && imports.is_empty()
    {
        return script.text.clone();
    }
    let mut packed = String::from(HEADING);
    let mut add = |role: &str, name: &str, text: &str| {
        packed += &format!("\n// {role} {} {}\n{text}", text.split('\n').count(), name.replace('\n', " "));
    };
    for VariantFiles { script, imports } in stack {
        add(VARIANT, &Path::new(&script.name).file_name().unwrap_or_default().to_string_lossy(), &script.text);
        for import in imports {
            add(IMPORT, &import.name, &import.text);
        }
    }
    packed
}

fn unpack(packed: &Script) -> Result<Vec<VariantFiles>, String> {
    let mut stack: Vec<VariantFiles> = Vec::new();
    let mut lines = (1..).zip(packed.text.split('\n')).skip(1);
    while let Some((number, line)) = lines.find(|(_, line)| !line.trim().is_empty()) {
        let damaged = || {
            let advice = "this file joins several, so edit those that it was made from, or correct its counts of lines";
            format!("{}:{number}: expected a line such as `// {VARIANT} 12 toll.rhai`; {advice}", packed.name)
        };
        let ["//", role, count, name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { return Err(damaged()) };
        let text: Vec<&str> =
            lines.by_ref().take(count.parse().map_err(|_| damaged())?).map(|(_, line)| line).collect();
        let script = Script::new(name, text.join("\n"));
        match (role, stack.last_mut()) {
            (VARIANT, _) => stack.push(VariantFiles { script, imports: Vec::new() }),
            (IMPORT, Some(variant)) if variant.imports.len() < MOST_IMPORTS => variant.imports.push(script),
            _ => return Err(damaged()),
        }
    }
    if stack.is_empty() { Err(format!("{} holds no variant", packed.name)) } else { Ok(stack) }
}
