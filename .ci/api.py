"""Fails if the library's public API lost anything: api.py OLD.json NEW.json WIDENED.txt

Each of rustdoc's two descriptions becomes a set of facts that a caller may rely on, such as a
function's signature, a trait that a type implements, or that a list of variants is complete.
Every old fact must still hold. Items go by their public names, so they may move between modules.

cargo-semver-checks does not compare the types in signatures, and has some 400 crates to compile.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# Traits that stable code cannot name.
UNSTABLE = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


def variant(tagged: Any) -> tuple[str, Any]:
    """The name and content of one of rustdoc's enums."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


class Api:
    def __init__(self, path: str) -> None:
        self.crate = json.loads(Path(path).read_text(encoding="utf-8"))
        self.public = sorted(self.exported(self.crate["root"], ""))
        # Of several names for one item, the nearest to the root stands for it in signatures.
        by_depth = sorted(self.public, key=lambda entry: entry[0].count("::"))
        self.names = {number: name for name, number in reversed(by_depth) if self.item(number)}
        self.owner = "Self"

    def item(self, number: int) -> Any:
        return self.crate["index"].get(str(number))

    def exported(self, module: int, prefix: str) -> Iterator[tuple[str, int]]:
        for number in self.item(module)["inner"]["module"]["items"]:
            name, use = self.item(number)["name"], self.item(number)["inner"].get("use")
            if use and use["is_glob"]:
                yield from self.exported(use["id"], prefix)
                continue
            if use:
                name, number = use["name"], use["id"]
            yield prefix + name, number
            if self.item(number) and "module" in self.item(number)["inner"]:
                yield from self.exported(number, f"{prefix}{name}::")

    def name(self, number: int) -> str:
        """A foreign item goes by its crate and its own name, since the modules between may move."""
        if number in self.names:
            return self.names[number]
        path = self.crate["paths"][str(number)]["path"]
        return str(path[-1] if path[0] in ("std", "core", "alloc") else f"{path[0]}::{path[-1]}")

    def text(self, node: Any) -> str:
        """A type, bound or list of them, much as Rust writes it."""
        match node:
            case None | [] | False:
                return ""
            case list():
                return ", ".join(map(self.text, node))
            case {"generic": "Self"}:
                return self.owner
            case {"id": number, "args": arguments}:
                inside = self.text(arguments)
                return self.name(number) + (f"<{inside}>" if inside else "")
            case {"borrowed_ref": {"lifetime": lifetime, "is_mutable": mutable, "type": target}}:
                words = [lifetime, "mut" if mutable else None, self.text(target)]
                return "&" + " ".join(filter(None, words))
            case {"tuple": members}:
                return f"({self.text(members)})"
            case {"slice": member}:
                return f"[{self.text(member)}]"
            case {"impl_trait": bounds}:
                return f"impl {' + '.join(sorted(map(self.text, bounds)))}"
            case {"trait": trait, "modifier": modifier}:
                return ("?" if modifier == "maybe" else "") + self.text(trait)
            case dict():
                return " ".join(filter(None, map(self.text, node.values())))
        return str(node)

    def generics(self, generics: Any) -> str:
        # An `impl Trait` argument is listed here too, as it was spelled in the source.
        named = [p for p in generics["params"] if not p["name"].startswith("impl ")]
        inside = self.text(named + generics["where_predicates"])
        return f"<{inside}>" if inside else ""

    def facts(self) -> set[str]:
        return {fact for name, number in self.public for fact in self.facts_of(name, number)}

    def facts_of(self, name: str, number: int) -> Iterator[str]:
        item = self.item(number)
        if item is None:
            yield f"{name} is {self.name(number)}"
            return
        kind, inner = variant(item["inner"])
        if kind == "function":
            arguments = self.text([argument for _, argument in inner["sig"]["inputs"]])
            result = self.text(inner["sig"]["output"]) or "()"
            marks = "".join(f"{m} " for m in ("unsafe", "async") if inner["header"][f"is_{m}"])
            yield f"{marks}fn {name}{self.generics(inner['generics'])}({arguments}) -> {result}"
            if inner["header"]["is_const"]:
                yield f"fn {name} is const"
        elif kind == "struct_field":
            yield f"field {name}: {self.text(inner)}"
        elif kind in ("struct", "enum", "variant", "trait"):
            yield from self.facts_of_type(name, item)
        elif kind == "module":
            yield f"mod {name}"
        elif kind in ("constant", "assoc_const", "assoc_type", "static", "type_alias"):
            yield f"{kind} {name}: {self.text(inner['type'])}"
        else:
            sys.exit(f"{name} is a {kind}, which this check cannot compare yet")

    def facts_of_type(self, name: str, item: Any) -> Iterator[str]:
        kind, inner = variant(item["inner"])
        yield f"{kind} {name}{self.generics(inner['generics']) if 'generics' in inner else ''}"
        members, is_whole = inner.get("variants", inner.get("items")), True
        if members is None:
            _, fields = variant(inner["kind"])
            if isinstance(fields, dict):
                fields = fields["fields"] + [None] * fields["has_stripped_fields"]
            members = [field for field in fields or [] if field is not None]
            is_whole = members == (fields or [])
        names = [self.item(member)["name"] for member in members]
        if is_whole and "non_exhaustive" not in item["attrs"]:
            yield f"{kind} {name} has only {{{', '.join(sorted(names))}}}"
        for member_name, member in zip(names, members, strict=True):
            yield from self.facts_of(f"{name}::{member_name}", member)
        for number in inner.get("impls", []):
            yield from self.facts_of_impl(name, self.item(number)["inner"]["impl"])

    def facts_of_impl(self, name: str, impl: Any) -> Iterator[str]:
        trait = impl["trait"]
        if impl["blanket_impl"] or impl["is_negative"] or trait and trait["path"] in UNSTABLE:
            return
        self.owner = self.text(impl["for"])
        members = [self.item(number) for number in impl["items"]]
        if trait:
            name = f"impl{self.generics(impl['generics'])} {self.text(trait)} for {self.owner}"
            yield name
            members = [member for member in members if "assoc_type" in member["inner"]]
        for member in members:
            yield from self.facts_of(f"{name}::{member['name']}", member["id"])
        self.owner = "Self"


def main(old_path: str, new_path: str, widened_path: str) -> int:
    old, new = Api(old_path).facts(), Api(new_path).facts()
    widened = set(Path(widened_path).read_text(encoding="utf-8").splitlines())
    lost = sorted(old - new - widened)
    for fact in lost:
        print(fact)
    print(f"{len(lost)} of the release's {len(old)} facts are lost, and {len(new - old)} are new.")
    return int(bool(lost) or not old)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
