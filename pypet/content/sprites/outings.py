"""Creatures and things seen only on postcards, and loaded with them. Each faces right."""

SIGHTS: dict[str, str] = {
    "flag": """
        nrrrr...
        nrprrrr.
        nrrrrrrr
        nRRrrR..
        n.......
        n.......
        n.......
        n.......
        n.......
        n.......
        n.......
        N.......
    """,
    "boot": """
        ..GGGGG.
        ..gllgG.
        ..glggG.
        ..glggG.
        ..ggggG.
        .gggggG.
        glggggG.
        ggggggG.
        mmmm.mm.
    """,
    "crab": """
        rr.......rr
        r.r.w.w.r.r
        rrr.k.k.rrr
        .r.rrrrr.r.
        ..rprrrrr..
        ..rrrkrrR..
        .r.RRRRR.r.
        r..r...r..r
    """,
    "gull": """
        KK.............
        .SSS.......SSK.
        ..SSSS...SSSS..
        ...SSSS.SSS....
        ....SSwwwwww...
        .wwwwwwwwwkwYY.
        ..wwwwwwwww..Y.
        .....SSSS......
    """,
    "hen": """
        .......rr...
        ......rrr...
        ......www...
        w....wwkwYY.
        ww...wwwwr..
        wwwwwwwwwr..
        wwSwwSwwww..
        .wwSSwwwwS..
        ..wwwwwwS...
        ...SSSSS....
        ....Y.Y.....
    """,
    "chick": """
        ..yyy.
        ..ykyo
        yyyyy.
        yYyyy.
        .yyY..
        .o.o..
    """,
    "sheep": """
        ...ww.www......
        .wwwwwwwwww.ww.
        wwwwSwwwwwtwwwt
        wwwwwwwSwwCCCCC
        wSwwwwwwwwCkCkC
        wwwwSwwwwwCCCCC
        .SwwwwwSwwSCuC.
        ..SSSSSSSS.....
        ..t.t...t.t....
        ..K.K...K.K....
    """,
    "pig": """
        .........u..u..
        ...ppppppuppu..
        u.ppwwpppppppp.
        .upwppppppkppk.
        ..pppppppppuuuu
        ..pppppppppuUuU
        ..upppppppppuu.
        ...uuuuuuuuu...
        ...pu.u..pu....
    """,
    "goat": """
        ........nn....
        .......n..n...
        ........cccc..
        .......Cckccc.
        c.......ccccp.
        .cccccccccCw..
        .ccccccccc.w..
        .cccccccCC....
        .CCCCCCCC.....
        .c.C...c.C....
        .c.C...c.C....
        .m.m...m.m....
    """,
    "mole": """
        ....yyyy....
        ...yywwyY...
        ..YYYYYYYY..
        ...KKKKKK...
        ..KKwKKwKK..
        ..KKKppKKK..
        .ppKKKKKKpp.
        ..nnKKKKnn..
        .ntnnnnnnnN.
        nnnnNnnnNnNN
    """,
    "sword": """
        ...y...
        ...N...
        ...N...
        ...N...
        yyyrYYY
        ..wSs..
        ..wSs..
        ..wSs..
        ..wSs..
        ..wSs..
        ..wSs..
        ..wSs..
        ..wSs..
        ..wSs..
        ..wSs..
        ..wSs..
    """,
    "plane": """
        www........
        .wwwwww....
        ..Swwwwwwww
        ..SSSaaa...
        ..aaa......
    """,
    "bottle": """
        ..nn..
        ..ee..
        ..ae..
        .aaee.
        aaccee
        awcree
        awccee
        aaccee
        aacceE
        .eEEE.
    """,
    "scarecrow": """
        .......nnn.......
        ......nnnnn......
        ......rrrrr......
        ....nnnnnnnnn....
        .....yCCCCCy.....
        ......CkCkC......
        ......CCoCC......
        ......CmmmC......
        .......rrr.......
        y.bbbbbbrbbbbbb.y
        yybbbbbbbbbbbbbyy
        y.BBBbbbbbyybBB.y
        .....bbbbbyyb....
        .....bbbbbbbB....
        .....BBBBBBBB....
        .....y.yNNy.y....
        ........nN.......
        ........nN.......
        ........nN.......
        ........nN.......
        ........nN.......
        ........nN.......
    """,
    "tune": """
        ..yy.
        ..y.y
        ..y..
        ..y..
        yyy..
        yyy..
    """,
    "query": """
        .wwww.
        ww..ww
        ....ww
        ...ww.
        ..ww..
        ..ww..
        ......
        ..ww..
        ..ww..
    """,
    "roosting bat": """
        ...p.p...
        ...v.v...
        ..vvvvv..
        .vVvvvVv.
        vvVvvvVvv
        vvvVvVvvv
        .vvvVvvv.
        ..vvkvv..
        .vwvvvwv.
        .vvvvvvv.
        .vp...pv.
        .v.....v.
    """,
    "rose": """
        .rr.
        rprR
        rrRR
        .RR.
    """,
    "rosette": """
        .bbb.
        bbybb
        byyyb
        bbybb
        .bbb.
        .B.B.
        .B.B.
    """,
}
