//! Which of a crate's modules uses which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Names from a crate's root down.
pub(crate) type Path = Vec<String>;

/// Each file's module, with its code.
pub(crate) fn read(source: &std::path::Path) -> BTreeMap<Path, String> {
    let files = walkdir::WalkDir::new(source).into_iter().map(|file| file.unwrap().into_path());
    let module = |file: std::path::PathBuf| {
        let stem = file.strip_prefix(source).unwrap().with_extension("");
        let names = stem.iter().map(|name| name.to_str().unwrap().to_owned());
        let path = names.filter(|name| !["mod", "lib", "main"].contains(&&**name)).collect();
        (path, fs::read_to_string(file).unwrap())
    };
    let mut modules = BTreeMap::<Path, String>::new();
    for (path, code) in files.filter(|it| it.extension().is_some_and(|it| it == "rs")).map(module) {
        *modules.entry(path).or_default() += &code;
    }
    modules
}

/// Each module with each other one that it uses. A name that is only passed on counts for the
/// module that defines it.
pub(crate) fn uses(modules: &BTreeMap<Path, String>) -> BTreeSet<(Path, Path)> {
    let paths = |module: &Path, code: TokenStream| {
        let mut found = Vec::new();
        find_paths(code, module, false, &mut found);
        // Another crate's path looks like an item of this module.
        found.retain(|path| {
            let inside = path.get(..=module.len()).filter(|_| path.starts_with(module));
            inside.is_none_or(|part| modules.contains_key(part))
        });
        found
    };
    let code = |module: &Path| modules[module].parse::<TokenStream>().unwrap();
    let imported = BTreeMap::from_iter(modules.keys().map(|it| (it, paths(it, imports(code(it))))));
    let home = |path: Path| {
        let mut path = &path;
        loop {
            let depth = (0..=path.len()).rfind(|&it| modules.contains_key(&path[..it])).unwrap();
            let (module, item) = (path[..depth].to_vec(), path.get(depth));
            match imported[&module].iter().find(|it| item.is_some() && it.last() == item) {
                Some(further) => path = further,
                None => return module,
            }
        }
    };
    let of = |user: &Path| {
        Vec::from_iter(paths(user, code(user)).into_iter().map(|it| (user.clone(), home(it))))
    };
    modules.keys().flat_map(of).filter(|(user, used)| user != used).collect()
}

/// The `use` items at the top level.
fn imports(code: TokenStream) -> TokenStream {
    let mut is_inside = false;
    let is_kept = |token: &TokenTree| {
        let text = token.to_string();
        is_inside = text == "use" || (is_inside && text != ";");
        is_inside
    };
    code.into_iter().filter(is_kept).collect()
}

/// Finds every path in `code`, read from `start`. Only in the braces of a `use` is one name a path.
fn find_paths(code: TokenStream, start: &[String], is_list: bool, found: &mut Vec<Path>) {
    let tokens = Vec::from_iter(code);
    let text = |index: usize| tokens.get(index).map(ToString::to_string).unwrap_or_default();
    let is_joint = |index: usize| text(index) == ":" && text(index + 1) == ":";
    let mut path = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let goes_on = index >= 2 && is_joint(index - 2);
        match token {
            TokenTree::Ident(name) => {
                if !goes_on {
                    path = start.to_vec();
                }
                match &*name.to_string().replace("r#", "") {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" => {}
                    name => path.push(name.to_owned()),
                }
                let is_whole = (goes_on || is_list) && !is_joint(index + 1);
                found.extend(is_whole.then(|| path.clone()));
            }
            TokenTree::Group(group) if goes_on && group.delimiter() == Delimiter::Brace => {
                find_paths(group.stream(), &path, true, found);
            }
            TokenTree::Group(group) if index >= 2 && text(index - 2) == "mod" => {
                find_paths(group.stream(), &[start, &[text(index - 1)]].concat(), false, found);
            }
            TokenTree::Group(group) => find_paths(group.stream(), start, false, found),
            _ => {}
        }
    }
}
