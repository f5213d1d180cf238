//! Bridges the differences between what Tiled writes and what the `tiled` crate reads.

use roxmltree::{Document, Node};

/// The text without what Tiled accepts and the crate does not: backslashes in paths, colours
/// that are not set, and the pictures of image layers, which may lack a size.
pub fn mend(document: &Document) -> String {
    let text = document.input_text();
    let (mut mended, mut copied) = (String::new(), 0);
    for node in document.descendants().filter(Node::is_element) {
        let is_guide = node
            .parent()
            .is_some_and(|parent| parent.has_tag_name("imagelayer"));
        let is_unset =
            node.attribute("type") == Some("color") && node.attribute("value") == Some("");
        let path = node
            .attributes()
            .find(|attribute| ["source", "template"].contains(&attribute.name()));
        let (range, replacement) = match path {
            _ if is_guide || is_unset => (node.range(), String::new()),
            Some(path) => (path.range(), text[path.range()].replace('\\', "/")),
            None => continue,
        };
        if let Some(before) = text.get(copied..range.start) {
            mended.extend([before, &replacement]);
            copied = range.end;
        }
    }
    mended + &text[copied..]
}
