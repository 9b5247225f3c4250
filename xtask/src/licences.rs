//! The licences of everything that ships, as one text.

use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use bundle_licenses_lib::found_license::FoundLicense;
use bundle_licenses_lib::package_loader::PackageLoader;

const SHIPPED: [&str; 3] = ["short-order", "ui", "web"];
const NOT_CRATES: [(&str, &str); 8] = [
    ("Short Order (MIT OR Apache-2.0)", "LICENSE-MIT"),
    ("The Fredoka font", "src-ui/font-licence.txt"),
    ("idb", "node_modules/idb/LICENSE"),
    ("fast-png", "node_modules/fast-png/LICENSE"),
    ("fflate", "node_modules/fflate/LICENSE"),
    ("iobuffer", "node_modules/iobuffer/LICENSE"),
    ("Trystero", "node_modules/@trystero-p2p/core/LICENSE"),
    ("noble-secp256k1", "node_modules/@noble/secp256k1/LICENSE"),
];
const RULE: &str = "\n\n------------------------------------------------------------\n\n";

pub(crate) fn gather() -> Result<String> {
    let loader = PackageLoader::new(&[])?;
    let mut roots = loader.get_package_roots()?;
    roots.retain(|root| SHIPPED.contains(&root.name.as_str()));

    // Texts that differ only in their spacing are given once, under all the crates that use them.
    let mut texts = BTreeMap::<String, (String, String)>::new();
    for package in loader.get_root_dependencies(&roots)?.iter().filter(|it| it.source.is_some()) {
        let mut found = FoundLicense::new(package)?.finalize();
        if !found.license.contains("AND") && found.licenses.iter().any(|it| it.license == "MIT") {
            found.licenses.retain(|it| it.license == "MIT");
        }
        for mut licence in found.licenses {
            if licence.text == "NOT FOUND" {
                licence.text = "These crates name their licence but carry no copy of it.".into();
            }
            let key = licence.text.split_whitespace().collect();
            let (users, _) = texts.entry(key).or_insert((String::new(), licence.text));
            *users += &format!("{} v{} ({})\n", package.name, package.version, licence.license);
        }
    }
    let mut sections = Vec::new();
    for (name, file) in NOT_CRATES {
        sections.push(format!("{name}\n\n{}", fs::read_to_string(file)?));
    }
    sections.extend(texts.values().map(|(users, text)| format!("{users}\n{}", text.trim())));
    Ok(sections.join(RULE))
}
