"""Reads the tables of a results folder. Every error, mean and interval in them is twinlux's own."""

import os
import re
from pathlib import Path

import pandas as pd

#: The columns that together name one variant's runs.
KEY = ["scene", "variant", "backend", "device"]

_TEXT = KEY + ["group", "baseline", "metric", "choice", "in_place_of", "overtaken_by", "against"]

#: The palette of the report: Okabe and Ito's, without its yellow.
COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222"]


def folder():
    """The folder named by TWINLUX_RESULTS, or else that of `twinlux run tour`."""
    return Path(os.environ.get("TWINLUX_RESULTS", Path(__file__).parent.parent / "results" / "tour"))


def table(results, name):
    """One CSV file, with names as they were typed: twinlux guards some from spreadsheets with an apostrophe."""
    file = Path(results) / f"{name}.csv"
    if not file.is_file():
        raise FileNotFoundError(f"{file} is missing: set RESULTS to a folder that 'twinlux run' filled")
    rows = pd.read_csv(file, dtype=dict.fromkeys(_TEXT, str), keep_default_na=False, na_values=[""])
    for column in rows.columns.intersection(_TEXT):
        rows[column] = rows[column].fillna("").str.replace(r"^'(?=\s*[-+=@])", "", regex=True)
    return rows


def title(scene, group):
    return f"{scene}: {group}" if group else scene


def literal(name):
    """Text that matplotlib will not read as mathematics."""
    return name.replace("$", r"\$")


def with_interval(value, low, high):
    if pd.isna(value):
        return ""
    return f"{value:.3g}" + ("" if pd.isna(low) else f" ({low:.3g} to {high:.3g})")


def save(figure, results, name):
    """As a PDF under the folder's notebooks/."""
    file = Path(results) / "notebooks" / (re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")[-120:] + ".pdf")
    file.parent.mkdir(exist_ok=True)
    figure.savefig(file, bbox_inches="tight")
