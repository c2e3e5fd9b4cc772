"""What the pet can wear, as the shop shows it."""

WEARABLES: dict[str, str] = {
    "bowtie": """
        rr.....rr
        rprr.rrrr
        rrrRwRrrR
        rrRR.RRRR
        RR.....RR
    """,
    "scarf": """
        .rrwrrwrr.
        rrrwrrwrrR
        RRRSRRSrrR
        ......rrR.
        ......wwS.
        ......rrR.
        ......rrR.
        ......y.y.
    """,
    "glasses": """
        .YYY...YYY.
        YawaYYYawaY
        YwaaY.YwaaY
        YaaAY.YaaAY
        .YYY...YYY.
    """,
    "top hat": """
        ..KKKKKKK..
        ..KsKKKKk..
        ..KsKKKKk..
        ..KsKKKKk..
        ..KKKKKKk..
        ..rrryrrR..
        KKKKKKKKKKK
        KKKKKKKKKkk
    """,
    "crown": """
        w....w....w
        y...yyy...y
        yy..yyy..yY
        ywyyyyyyyyY
        yyAyyryyAyY
        yyyyyRyyyyY
        YYYYYYYYYYY
    """,
}
