"""A pytest plugin: in CI a skipped test is a failure, because a missing tool must not look like a pass."""

import os

import pytest


def _forbid_skip(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipping is not allowed in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    report = yield
    # pytest does not count a failed report that still says it was expected to fail.
    if os.environ.get("CI") and hasattr(report, "wasxfail"):
        del report.wasxfail
    return _forbid_skip(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))
