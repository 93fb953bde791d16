import ast
from collections import Counter
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "generator"


def test_no_class_name_is_defined_twice():
    trees = (ast.parse(file.read_bytes()) for file in SOURCE.rglob("*.py"))
    nodes = (node for tree in trees for node in ast.walk(tree))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert names
    assert [name for name, count in names.items() if count > 1] == []
