"""Particles and marks that float about the pet."""

EFFECTS: dict[str, str] = {
    "heat": """
        .y.
        o..
        .y.
        ..o
        .y.
    """,
    "big question": """
        .kkkkk.
        kkk.kkk
        kk...kk
        ....kkk
        ...kkk.
        ...kk..
        .......
        ...kk..
        ...kk..
    """,
    "foam": """
        ...AAA......
        ..AwwwA.AA..
        .AwwwwwAwwA.
        AwwwwwawwwwA
        AwawwwwwwawA
        .AAAAAAAAAA.
    """,
    "wing": """
        ..aaa....
        .awwwa...
        awwwwwa..
        awwwwwwaa
        .awwwwwaa
        ..aaaaaaa
        ..awwwwaa
        ..awwwa..
        ...aaa...
    """,
    "small heart": """
        .RR.RR.
        RprRrrR
        RrrrrrR
        .RrrrR.
        ..RrR..
        ...R...
    """,
    "glint": """
        ...y...
        ...y...
        ..ywy..
        yywwwyy
        ..ywy..
        ...y...
        ...y...
    """,
    "small glint": """
        ..y..
        ..w..
        ywwwy
        ..w..
        ..y..
    """,
    "twinkle": """
        .y.
        ywy
        .y.
    """,
    "small star": """
        ..Y..
        YYyYY
        .yyy.
        .Y.Y.
    """,
    "note": """
        ..VV.
        ..VVV
        ..V.V
        ..V..
        VVV..
        VVV..
    """,
    "puff": """
        .ccc.
        cwwwc
        cwwcC
        .CCC.
    """,
    "small puff": """
        .c.
        cwc
        .C.
    """,
    "crumb": """
        tt
        tn
    """,
    "bubble": """
        ..AAA..
        .Aaaaa.
        AawaaaA
        AaaaaaA
        AaaaaaA
        .AaaaA.
        ..AAA..
    """,
    "small bubble": """
        .AA.
        AwaA
        AaaA
        .AA.
    """,
    "drop": """
        ..b..
        .bAb.
        bwAAb
        bAAAb
        .bbb.
    """,
    "whiff": """
        .l.
        l..
        .l.
        ..l
        .l.
    """,
    "huff": """
        .r.r.
        rr.rr
        .....
        rr.rr
        .r.r.
    """,
    "plus": """
        ..g..
        ..l..
        glwlg
        ..l..
        ..g..
    """,
    "shard": """
        .kk..
        kwwk.
        kwwck
        .kkk.
    """,
    "bolt": """
        ..yy
        .yy.
        yyyy
        .yy.
        yy..
    """,
    "big z": """
        aaaaa
        ...a.
        ..a..
        .a...
        aaaaa
    """,
    "small z": """
        aaaa
        ..a.
        .a..
        aaaa
    """,
    "exclaim": """
        .kk.
        kyyk
        kyyk
        kyyk
        .kk.
        kyyk
        .kk.
    """,
    "question": """
        .kkkk.
        kwwwwk
        .kkkwk
        .kwwk.
        ..kk..
        .kwwk.
        ..kk..
    """,
}
