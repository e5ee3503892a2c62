"""axe-core, fetched once from the pins in tests/axe."""

from pathlib import Path

from grader.wasm.deno import npm_packages


def violations(page):
    """What axe-core finds in the page as it stands, by rule."""
    if not page.evaluate("'axe' in window"):
        script = npm_packages(Path(__file__).with_name("axe")) / "node_modules" / "axe-core" / "axe.min.js"
        page.evaluate(script.read_text(encoding="utf-8"))
    # Text that is still fading in has too little contrast.
    page.evaluate("document.getAnimations().forEach(a => a.effect.getTiming().iterations < Infinity && a.finish())")
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(result => result.violations)")
    return {rule["id"]: [node["html"][:200] for node in rule["nodes"]] for rule in found}
