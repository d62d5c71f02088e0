from axe_playwright_python.sync_playwright import Axe


def assert_accessible(page):
    """axe finds nothing serious in what the page shows now."""
    found = Axe().run(page).response["violations"]
    serious = [
        f"{one['id']}: {node['html']}\n{node['failureSummary']}"
        for one in found
        if one["impact"] in ("serious", "critical")
        for node in one["nodes"]
    ]
    assert not serious, "\n\n".join(serious)
