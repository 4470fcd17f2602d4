//! The limits of Linux's control groups, which containers and batch schedulers set.

use std::fs;
use std::path::{Path, PathBuf};

use super::Supply;

/// The names that one version of control groups uses.
struct Version {
    file_system: &'static str,
    /// How /proc/self/cgroup names the hierarchy.
    controller: &'static str,
    limits: &'static [&'static str],
    usage: &'static str,
    /// The fields of memory.stat that count cached files, which give way at once.
    cached: [&'static str; 2],
}

const VERSIONS: [Version; 2] = [
    Version {
        file_system: "cgroup",
        controller: "memory",
        limits: &["memory.limit_in_bytes"],
        usage: "memory.usage_in_bytes",
        cached: ["total_active_file", "total_inactive_file"],
    },
    Version {
        file_system: "cgroup2",
        controller: "",
        limits: &["memory.max", "memory.high"],
        usage: "memory.current",
        cached: ["active_file", "inactive_file"],
    },
];

/// The least that the process's group, or any above it, allows and has spare. Each counts what all
/// its members use. `root` is the root of the file system.
pub fn supply(root: &Path) -> Option<Supply> {
    let supplies = VERSIONS.iter().filter_map(|version| {
        let (top, own) = version.place(root)?;
        own.ancestors().filter_map(|group| version.supply(&top.join(group))).reduce(least)
    });
    supplies.reduce(least)
}

fn least(one: Supply, other: Supply) -> Supply {
    Supply { total: one.total.min(other.total), spare: one.spare.min(other.spare) }
}

impl Version {
    /// Where the hierarchy is mounted, and the way from there to the process's group.
    fn place(&self, root: &Path) -> Option<(PathBuf, PathBuf)> {
        let names_it = |list: &str| list.split(',').any(|name| name == self.controller);
        let groups = fs::read_to_string(root.join("proc/self/cgroup")).ok()?;
        let lines = groups.lines().filter_map(|line| line.split_once(':')?.1.split_once(':'));
        let (_, own) = lines.into_iter().find(|(controllers, _)| names_it(controllers))?;

        let mounts = fs::read(root.join("proc/self/mountinfo")).ok()?;
        String::from_utf8_lossy(&mounts).lines().find_map(|line| {
            let (mount, kind) = line.split_once(" - ")?;
            let (mut mount, mut kind) = (mount.split(' '), kind.split(' '));
            let is_ours = kind.next()? == self.file_system
                && (self.controller.is_empty() || names_it(kind.nth(1)?));
            // A container may see only the part of the hierarchy from its own group down.
            let (visible, top) = (mount.nth(3)?, mount.next()?);
            let own = Path::new(own).strip_prefix(visible).ok().filter(|_| is_ours)?;
            Some((root.join(top.trim_start_matches('/')), own.to_owned()))
        })
    }

    fn supply(&self, group: &Path) -> Option<Supply> {
        let read = |name: &str| fs::read_to_string(group.join(name)).unwrap_or_default();
        let number = |name: &str| read(name).trim().parse::<u64>().ok();
        let statistics = read("memory.stat");
        let statistic = |name: &str| {
            statistics
                .lines()
                .find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
        };
        // Version 1 also tells the least limit of the groups above, which may be out of sight.
        let limits = self.limits.iter().filter_map(|name| number(name));
        let total = limits.chain(statistic("hierarchical_memory_limit")).min()?;
        let cached = self.cached.into_iter().filter_map(statistic);
        let used = cached.fold(number(self.usage).unwrap_or(0), u64::saturating_sub);
        Some(Supply { total, spare: total.saturating_sub(used) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNIFIED: &str = "30 24 0:26 / /cg rw,nosuid shared:4 - cgroup2 cgroup2 rw\n";

    fn supply_with(files: &[(&str, &str)]) -> Option<(u64, u64)> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        supply(root.path()).map(|supply| (supply.total, supply.spare))
    }

    #[test]
    fn others_under_the_same_limit_are_subtracted_but_cached_files_are_not() {
        let files = [
            ("proc/self/cgroup", "0::/job/step\n"),
            ("proc/self/mountinfo", UNIFIED),
            ("cg/job/memory.max", "1000\n"),
            ("cg/job/memory.current", "900\n"),
            ("cg/job/memory.stat", "anon 600\nshmem 100\ninactive_file 150\nactive_file 50\n"),
            ("cg/job/step/memory.max", "max\n"),
            ("cg/job/step/memory.high", "800\n"),
            ("cg/job/step/memory.current", "10\n"),
        ];
        assert_eq!(supply_with(&files), Some((800, 300)));
    }

    #[test]
    fn a_container_of_version_1_finds_its_group_at_the_top() {
        let mounts = "1 0 0:1 /box/a /cg/cpu rw - cgroup cgroup rw,cpu\n\
                      2 0 0:2 /box/a /cg/memory rw - cgroup cgroup rw,memory\n";
        let files = [
            ("proc/self/cgroup", "5:cpu:/box/a\n4:memory:/box/a\n0::/\n"),
            ("proc/self/mountinfo", mounts),
            ("cg/memory/memory.limit_in_bytes", "9223372036854771712\n"),
            ("cg/memory/memory.usage_in_bytes", "500\n"),
            ("cg/memory/memory.stat", "hierarchical_memory_limit 700\ntotal_inactive_file 100\n"),
        ];
        assert_eq!(supply_with(&files), Some((700, 300)));
    }

    #[test]
    fn there_may_be_no_limit_or_nothing_spare() {
        assert_eq!(supply_with(&[]), None);
        let limited_to = |limit| {
            supply_with(&[
                ("proc/self/cgroup", "0::/\n"),
                ("proc/self/mountinfo", UNIFIED),
                ("cg/memory.max", limit),
                ("cg/memory.current", "120\n"),
            ])
        };
        assert_eq!(limited_to("max\n"), None);
        assert_eq!(limited_to("100\n"), Some((100, 0)));
    }
}
