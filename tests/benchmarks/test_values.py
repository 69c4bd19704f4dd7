import json

import pytest

from promptslot_training.benchmarks.values import main

LINES = [
    ("10 past 6", "time", {"hour": 18, "minute": 10}),
    ("tomorrow", "date", {"day": 17, "month": 3, "year": 2022}),
    ("whenever", "date", {"day": 17, "month": 3, "year": 2022}),
    ("£5", "amount_of_money", {"amount": 5.0, "currency": "GBP"}),
    ("Ann", "person_name", "Ann"),
]


def test_it_counts_each_outcome_in_the_lines_asked_for(tmp_path, capsys):
    path = tmp_path / "values.jsonl"
    keys = ("text", "slot", "value")
    path.write_text("\n".join(json.dumps(dict(zip(keys, line, strict=True))) for line in LINES))
    main([str(path), "--lines", "odd"])
    assert capsys.readouterr().out == (
        "dates and hours: 50.0% of 2 (1 as labelled, 0 differently, 1 not read)\n"
    )
    main([str(path), "--lines", "even", "--differences"])
    assert capsys.readouterr().out.splitlines() == [
        "'tomorrow': labelled 2022-03-17, read as 2022-03-16",
        "dates and hours: 0.0% of 1 (0 as labelled, 1 differently, 0 not read)",
        "amount-of-money: 100.0% of 1 (1 as labelled, 0 differently, 0 not read)",
    ]
    path.write_text('\n{"text": "today"}')
    with pytest.raises(SystemExit, match=r"values.jsonl:2: expected JSON"):
        main([str(path)])
