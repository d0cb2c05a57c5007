"""Frozen plans, the results recorded under them, and what they show."""

from pab.results.records import load_results
from pab.study.archive import archive_results
from pab.study.checks import check_plans, check_results
from pab.study.plans import Plan, freeze_plan, load_plan
from pab.study.run import run_plan

__all__ = [
    "Plan",
    "archive_results",
    "check_plans",
    "check_results",
    "freeze_plan",
    "load_plan",
    "load_results",
    "run_plan",
]
