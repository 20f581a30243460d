"""Joining the sources of a script or a stylesheet. The browser tests run the real ones."""

import pytest

from config.assets.joining import join_scripts, join_styles


def test_a_module_comes_once_and_before_all_that_import_it():
    sources = {
        "a/page.js": 'import { two as second } from "./b.js";\nimport {\n  one,\n} from "../c.js";',
        "a/b.js": 'import { one } from "../c.js";\nexport async function two() {}',
        "c.js": "export const one = 1;\nconst own = 2;",
    }
    joined = join_scripts("a/page.js", sources.get)
    defined = [line.split('"')[1] for line in joined.splitlines() if line.startswith("modules[")]
    assert defined == ["c.js", "a/b.js", "a/page.js"]
    assert 'const { two: second } = modules["a/b.js"];' in joined
    assert "const own = 2;\nreturn { one };" in joined


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("export let count = 0;", "it has: export let"),
        ("export default 1;", "it has: export default"),
        ('import * as all from "./c.js";', "it has: import"),
        ("await fetch('/');", "it has: await"),
        ('import "./a.js";', "circle: a.js → b.js → a.js"),
    ],
)
def test_a_script_that_would_mean_something_else_when_joined_is_refused(source, why):
    with pytest.raises(ValueError, match=why):
        join_scripts("a.js", {"a.js": 'import "./b.js";', "b.js": source}.get)


def test_stylesheets_keep_their_order_and_bring_their_pictures():
    sources = {
        "a/all.css": '@import "../b/one.css";\n@import "./two.css";',
        "b/one.css": 'i { background: url("./dot.svg"); }',
        "b/dot.svg": '<svg fill="#fff"/>\n',
        "a/two.css": "b {}",
    }
    assert join_styles("a/all.css", sources.get) == (
        'i { background: url("data:image/svg+xml,%3Csvg fill=%22%23fff%22/%3E"); }\nb {}'
    )
