//! Random functions are run before and after, on a model that refuses a load's register too soon.

use std::collections::HashMap;

use hawser::math::Random;

use super::{Home, fill_delay_slots, share_and_fill};

const REGISTERS: [&str; 7] = ["$1", "$2", "$3", "$4", "$8", "$9", "$16"];
/// Those that a call may change, and so must be set again after one.
const TEMPORARIES: [&str; 6] = ["$1", "$2", "$3", "$4", "$8", "$9"];
/// Where `$17` points. It is into the stack frame, as a reference to a local would be.
const FRAME: u32 = 0x1000;

fn wrap(name: &str, lines: &[String]) -> String {
    let code = lines.join("\n");
    format!(
        "\t.ent\t{name}\n{name}:\n\t.set\tnoat\n{code}\n\
         \t.set\tat\n\t.set\tmacro\n\t.set\treorder\n\t.end\t{name}\n"
    )
}

/// A function as the compiler would write it, with a `nop` in every slot. `$18` counts loops down.
fn random_function(random: &mut Random, name: &str, callee: Option<&str>) -> String {
    let blocks = 2 + random.below(9);
    let label = |number: u32| format!("$BB{name}_{number}");
    let mut lines = Vec::new();
    for block in 0..blocks {
        if block > 0 {
            lines.push(format!("{}:", label(block)));
        }
        let steps = [0, 1, 1, 2, 4, 9][random.below(6) as usize];
        for step in 0..=steps {
            // A callee must leave `$16` alone.
            let choice = REGISTERS.len() as u32 - u32::from(callee.is_none());
            let [a, b, c] = [(); 3].map(|()| REGISTERS[random.below(choice) as usize]);
            let place = format!(
                "{}({})",
                4 * random.below(3),
                ["$sp", "$17"][random.below(2) as usize]
            );
            let ahead = label(block + 1 + random.below((blocks - block).min(3)));
            let number = random.below(100);
            lines.push(match (step == steps, random.below(9), callee) {
                (false, 0 | 1, _) => format!("\tlw\t{a}, {place}\n\tnop"),
                (false, 2, _) => format!("\tsw\t{a}, {place}"),
                (false, 3, _) => format!("\tmult\t{b}, {c}\n\tmflo\t{a}"),
                (false, 4, _) => format!("\taddiu\t{a}, $zero, {number}"),
                (false, 5, _) => format!("\tsltu\t{a}, {b}, {c}"),
                (false, 6, _) => format!("\taddu\t{a}, {b}, {c}"),
                (false, ..) => format!("\taddiu\t{a}, {b}, {number}"),
                (true, 0 | 1, _) => format!("\tbnez\t{a}, {ahead}\n\tnop"),
                (true, 2, _) => format!("\tbeq\t{a}, {b}, {ahead}\n\tnop"),
                (true, 3, _) => format!("\tj\t{ahead}\n\tnop"),
                (true, 4, _) => format!(
                    "\tbeqz\t{a}, {0}_else\n\tnop\n\taddiu\t{b}, {c}, 1\n\tj\t{ahead}\n\tnop\n{0}_else:",
                    label(block)
                ),
                (true, 5, Some(_)) if block > 0 => {
                    let back = label(1 + random.below(block));
                    format!("\taddiu\t$18, $18, -1\n\tbgtz\t$18, {back}\n\tnop")
                }
                (true, 6 | 7, Some(callee)) => {
                    let set = TEMPORARIES.iter().filter(|it| !["$2", "$3"].contains(it));
                    let set: String = set.map(|it| format!("\n\taddiu\t{it}, $2, {number}")).collect();
                    format!("\tjal\t{callee}\n\tnop{set}")
                }
                _ => String::new(),
            });
        }
    }
    lines.push(format!("{}:", label(blocks)));
    if callee.is_some() {
        lines.push("\tlw\t$ra, 16($sp)\n\tnop".into());
    }
    lines.push("\tjr\t$ra\n\tnop".into());
    wrap(name, &lines)
}

/// What the caller of `outer` can see afterwards: its results, memory, and the order of the
/// accesses that might have been to a device.
fn run(assembly: &str, seed: u32) -> impl PartialEq + std::fmt::Debug + use<> {
    let (mut code, mut labels) = (Vec::new(), HashMap::new());
    for line in assembly.lines().map(str::trim) {
        if let Some(label) = line.strip_suffix(':') {
            labels.insert(label, code.len());
        } else if !line.is_empty() && !line.starts_with('.') {
            let words = line
                .split(['\t', ',', ' ', '(', ')'])
                .filter(|it| !it.is_empty());
            code.push(Vec::from_iter(words));
        }
    }
    let place = |target: &str| match target.strip_suffix("+4") {
        Some(label) => labels[label] + 1,
        None => labels[target],
    };

    let mut random = Random::new(seed);
    let mut registers = HashMap::from(REGISTERS.map(|name| (name, random.below(3))));
    registers.extend([("$zero", 0), ("$sp", FRAME), ("$17", FRAME), ("$18", 4)]);
    let (mut memory, mut accesses) = ([0, 1, 2, 3, u32::MAX], Vec::new());
    let mut below = HashMap::new();
    registers.extend([("$ra", u32::MAX), ("$19", 19), ("$20", 20), ("$21", 21)]);
    let (mut at, mut next, mut loading) = (labels["outer"], labels["outer"] + 1, "");
    while let Some(words) = code.get(at) {
        assert!(
            !words.contains(&loading),
            "{words:?} is too soon in\n{assembly}"
        );
        let value = |index: usize| match words[index].parse::<i32>() {
            Ok(number) => number as u32,
            Err(_) => registers[words[index]],
        };
        let (mut jump, mut result) = (None, None);
        loading = "";
        match words[0] {
            "nop" => {}
            "addiu" | "addu" => result = Some((words[1], value(2).wrapping_add(value(3)))),
            "sltu" => result = Some((words[1], u32::from(value(2) < value(3)))),
            "mult" => result = Some(("lo", value(1).wrapping_mul(value(2)))),
            "mflo" => result = Some((words[1], registers["lo"])),
            "lw" | "sw" => {
                let word = match value(2).wrapping_add(value(3)) {
                    address @ FRAME.. => &mut memory[(address - FRAME) as usize / 4],
                    address => below.entry(address).or_insert(0),
                };
                if words[0] == "sw" {
                    *word = value(1);
                } else {
                    (result, loading) = (Some((words[1], *word)), words[1]);
                }
                if words[3] != "$sp" {
                    accesses.push((words[0] == "sw", value(2), *word));
                }
            }
            "bnez" => jump = (value(1) != 0).then(|| place(words[2])),
            "beqz" => jump = (value(1) == 0).then(|| place(words[2])),
            "bgtz" => jump = (value(1) as i32 > 0).then(|| place(words[2])),
            "blez" => jump = (value(1) as i32 <= 0).then(|| place(words[2])),
            "beq" => jump = (value(1) == value(2)).then(|| place(words[3])),
            "bne" => jump = (value(1) != value(2)).then(|| place(words[3])),
            "j" => jump = Some(place(words[1])),
            "jal" => (jump, result) = (Some(place(words[1])), Some(("$ra", at as u32 + 2))),
            "jr" => jump = Some(value(1) as usize),
            other => panic!("`{other}` is not modelled"),
        }
        registers.extend(result);
        (at, next) = (next, jump.unwrap_or(next.saturating_add(1)));
    }
    let results = ["$2", "$3", "$4", "$16", "$18", "$19", "$20", "$21", "$sp"];
    let results = results.map(|name| registers[name]);
    (results, memory, accesses)
}

#[test]
fn random_functions_do_what_they_did_with_far_fewer_nops() {
    let (mut nops_before, mut nops_after) = (0, 0);
    for seed in 0..1500 {
        let random = &mut Random::new(seed);
        let before = random_function(random, "outer", Some("inner"))
            + &random_function(random, "inner", None);
        let after = fill_delay_slots(&before);
        for inputs in 0..4 {
            assert_eq!(
                run(&before, inputs),
                run(&after, inputs),
                "{before}\nbecame\n{after}"
            );
        }
        nops_before += before.matches("nop").count();
        nops_after += after.matches("nop").count();
    }
    assert!(
        nops_after * 2 < nops_before,
        "{nops_after} of {nops_before}"
    );
}

/// `function` with a frame of `size` bytes, in which it saves registers that it then spoils.
fn framed(function: &str, size: u32) -> String {
    let saved = ["$ra", "$21", "$20", "$19"].into_iter().zip(1_u32..);
    let access =
        |name, (register, word)| format!("\t{name}\t{register}, {}($sp)\n", size - 4 * word);
    let saves: String = saved.clone().map(|it| access("sw", it)).collect();
    let restores: String = saved.map(|it| access("lw", it)).collect();
    // For a while the return address holds an ordinary value.
    let spoil = "\taddiu\t$ra, $2, 5\n\taddiu\t$19, $3, 1\n\taddiu\t$20, $4, 2\n\
                 \taddiu\t$21, $8, 3\n\taddu\t$9, $19, $20\n\taddu\t$2, $ra, $21\n";
    let start = format!("noat\n\taddiu\t$sp, $sp, -{size}\n{saves}{spoil}");
    let end = format!("{restores}\taddiu\t$sp, $sp, {size}");
    (function.replace("noat\n", &start)).replace("\tlw\t$ra, 16($sp)\n\tnop", &end)
}

#[test]
fn functions_that_share_their_runs_do_what_they_did_in_fewer_words() {
    let words = |text: &str| {
        text.lines()
            .filter(|it| it.starts_with('\t') && !it.starts_with("\t."))
            .count()
    };
    let (mut apart, mut shared) = (0, 0);
    for seed in 0..300 {
        let twin = |name, size| {
            framed(
                &random_function(&mut Random::new(seed), name, Some("inner")),
                size,
            )
        };
        let twins = [("outer", 32), ("b", 40), ("c", 48), ("d", 56), ("e", 64)];
        let before = twins.map(|(name, size)| twin(name, size)).concat()
            + &random_function(&mut Random::new(!seed), "inner", None);
        let after = share_and_fill(&before, |_| Some(Home::Resident));
        for inputs in 0..4 {
            assert_eq!(
                run(&before, inputs),
                run(&after, inputs),
                "{before}\nbecame\n{after}"
            );
        }
        apart += words(&fill_delay_slots(&before));
        shared += words(&after);
    }
    assert!(shared * 10 < apart * 9, "{shared} of {apart}");
}

#[test]
fn blocks_that_end_alike_become_one_unless_they_could_fault() {
    for (last, copies) in [("addiu\t$3, $2, 7", 1), ("sw\t$2, 8($17)", 2)] {
        let arm = |number| format!("\taddiu\t$2, $8, {number}\n\t{last}\n\tjal\tinner\n\tnop");
        let code = format!(
            "\tbnez\t$4, $BB0_1\n\tnop\n{}\n\tj\t$BB0_2\n\tnop\n$BB0_1:\n{}\n\
             $BB0_2:\n\tlw\t$ra, 16($sp)\n\tnop\n\tjr\t$ra\n\tnop",
            arm(1),
            arm(2)
        );
        let before = wrap("outer", &[code]) + &wrap("inner", &["\tjr\t$ra\n\tnop".into()]);
        let after = share_and_fill(&before, |_| Some(Home::Resident));
        let count = |text| after.matches(text).count();
        assert!(
            count("jal\t") == 1 && (copies == 1 || count(last) == copies),
            "{after}"
        );
        for inputs in 0..8 {
            assert_eq!(run(&before, inputs), run(&after, inputs), "{after}");
        }
    }
}

#[test]
fn random_functions_whose_jumps_all_follow_the_same_work_do_what_they_did() {
    const WORK: &str = "\taddiu\t$2, $2, 3\n\taddu\t$3, $3, $2\n\tj\t";
    let mut joined = 0;
    for seed in 0..500 {
        let random = &mut Random::new(seed);
        let before = random_function(random, "outer", Some("inner")).replace("\tj\t", WORK)
            + &random_function(random, "inner", None);
        let after = share_and_fill(&before, |_| Some(Home::Resident));
        for inputs in 0..4 {
            let [wanted, found] = [&before, &after].map(|it| run(it, inputs));
            assert_eq!(wanted, found, "{before}\nbecame\n{after}");
        }
        let count = |text: &str| text.matches("addu\t$3, $3, $2").count();
        joined += usize::from(count(&after) < count(&before));
    }
    assert!(joined > 20, "{joined}");
}

#[test]
fn what_only_an_overlay_shares_is_linked_with_it_and_hot_code_shares_nothing() {
    let code = ["$BB0_1:\n\tlw\t$ra, 16($sp)\n\tnop\n\tjr\t$ra\n\tnop".to_owned()];
    let before = ["a", "b", "c", "d"]
        .map(|name| framed(&wrap(name, &code), 32))
        .concat();
    let after = share_and_fill(&before, |_| Some(Home::Overlay("dock")));
    assert!(
        after.contains(".text.a.shared_code_0") && !after.contains(".text..shared"),
        "{after}"
    );
    assert!(!share_and_fill(&before, |_| None).contains("shared_code"));
}

#[test]
fn loads_that_took_turns_with_one_register_go_together_and_work_fills_their_shadow() {
    let code = "\taddiu\t$3, $5, 1\n\tlw\t$1, 0($4)\n\tnop\n\taddu\t$2, $1, $6\n\
                \tlw\t$1, 4($4)\n\tnop\n\taddu\t$2, $2, $1\n\tsw\t$2, 8($4)\n\tjr\t$ra\n\tnop";
    let after = fill_delay_slots(&wrap("f", &[code.into()]));
    let names = after.lines().filter_map(|it| it.split('\t').nth(1));
    let names = Vec::from_iter(names.filter(|it| !it.starts_with('.')));
    assert_eq!(names[..2], ["lw", "lw"], "{after}");
    assert!(!names.contains(&"nop"), "{after}");
}

#[test]
fn nothing_crosses_inline_assembly() {
    let code = "\taddiu\t$2, $zero, 1\n\t#APP\n\tsync\n\t#NO_APP\n\tjr\t$ra\n\tnop";
    let after = fill_delay_slots(&wrap("f", &[code.into()]));
    let places = ["addiu", "sync", "jr", "nop"].map(|word| after.find(word));
    assert!(places[0].is_some() && places.is_sorted(), "{after}");
}

#[test]
fn a_function_that_is_not_understood_is_left_alone() {
    for code in [
        "\taddiu\t$2, $zero, 1\n\tbltzal\t$4, other\n\tnop\n\tjr\t$ra\n\tnop",
        "\taddiu\t$2, $zero, 1\n\tjr\t$ra\n\taddiu\t$3, $zero, 1",
    ] {
        let before = wrap("f", &[code.into()]);
        assert_eq!(fill_delay_slots(&before), before);
    }
}

#[test]
fn a_block_in_a_jump_table_keeps_its_first_instruction() {
    let code = "\tbnez\t$4, $BB0_2\n\tnop\n$BB0_1:\n\taddiu\t$8, $5, 1\n\tsw\t$8, 0($6)\n\
                $BB0_2:\n\tjr\t$ra\n\tnop";
    let is_hoisted = |table: &str| {
        let after = fill_delay_slots(&(wrap("f", &[code.into()]) + table));
        after.find("addiu") < after.find("$BB0_1:")
    };
    assert!(is_hoisted("") && !is_hoisted("\t.4byte\t($BB0_1)\n"));
}

#[test]
fn a_symbol_in_quotes_is_kept_whole() {
    let operand = r#"%hi("{\"a\":\"b, c\",\"d\":1}")"#;
    let code = format!("\tlui\t$2, {operand}\n\tjr\t$ra\n\tnop");
    let after = fill_delay_slots(&wrap("f", &[code]));
    assert!(
        after.contains(&format!("$ra\n\tlui\t$2, {operand}\n")),
        "{after}"
    );
}
