"""Icons for care, needs and wants."""

CARE: dict[str, str] = {
    "food": """
        ......n..n
        ...wwn..n.
        .wwwwwwn..
        wwcwwwwcww
        bbbbbbbbbb
        AwAAAAAAAb
        .AAAAAAAb.
        ..AAAAbb..
        ...BBBB...
    """,
    "pat": """
        ....C.....
        ..C.C.C...
        ..C.C.C.C.
        ..CtCtCtC.
        C.CCCCCCC.
        CCCCpCpCt.
        .CCCpppCt.
        ..CCCpCCt.
        ...CCCtt..
        ...bbbbb..
    """,
    "clean": """
        ........nn
        .......nN.
        ......nN..
        .....nN...
        ...rrN....
        ..yyrR....
        .yyyyRR...
        yyYyyyY...
        yYyyYyY...
        ..yY.Y....
    """,
    "light": """
        ..yyyy..
        .ywwyyy.
        yywyyyyy
        yyyyyyyY
        yyyooyyY
        .yyooyY.
        ..yooY..
        ..SSSs..
        ..sssK..
        ...KK...
    """,
    "dark": """
        ...vvv...
        .vvvV....
        .vav.....
        vvvv.....
        vvvv.....
        vvvvv...v
        .vvvvvvvV
        .VvvvvvV.
        ...VVVV..
    """,
    "play": """
        .vvvvvvvv.
        vvwvvvvyvv
        vwwwvvrvgv
        vvwvvvvAvV
        vvvvvvvvvV
        vvvV..vvvV
        .VV....VV.
    """,
    "tummy": """
        ....ww....
        ...wwww...
        ..wwwwww..
        ..wwwwwS..
        .wwwwwwwS.
        .wwwwwwwS.
        wwwGGGGwwS
        wwwGGGGwSS
        .SSGGGGSS.
    """,
    "fun": """
        ..ppp..
        .pwppp.
        pwppppu
        ppppppu
        ppppppu
        .ppppu.
        ..ppu..
        ...U...
        ...S...
        ..S....
    """,
    "energy": """
        ...yyyy.
        ..ywyY..
        ..yyY...
        .ywy....
        .yyyyyyy
        yyyyyyY.
        ...yyY..
        ...yY...
        ..yY....
        ..Y.....
    """,
    "sparkle": """
        ...a....w.
        ...a......
        ..awa.....
        aawwwAA...
        ..awA.....
        ...A....a.
        ...A...awA
        ........A.
    """,
}
