"""Who passes the window. Each faces right."""

VISITORS: dict[str, str] = {
    "sparrow": """
        .....nnn...
        ....nnnnn..
        ....nckcnYY
        n..nncccc..
        nnnNNnccc..
        .nNtNNccc..
        ..NNNcccC..
        ...ccccC...
        ....Y.Y....
    """,
    "snail": """
        ........k.k
        ..oooo..c.c
        .oyOOOo.ccc
        oyOooOo.ccc
        ooOoOOo.cpc
        ooOooooccc.
        .ooOOOcccC.
        ccccccccCC.
    """,
    "cat": """
        ...o.....o.
        ...op...po.
        ...ooOoOoo.
        ...ooooooo.
        o..okoookO.
        o..wwwpwww.
        o...owwwo..
        o..ooowooO.
        .oOoooooOO.
        ..ooowwowwO
    """,
    "squirrel": """
        .OOO.......
        OoooO..O.O.
        OoOoO..OOO.
        .O.oO.OOkOO
        ..OoO.OOOOm
        .OooOOOcc..
        .OoOOOOccn.
        ..OOOOOccN.
        ...OOOOcc..
        ....OOO.OO.
    """,
    "moth": """
        ...c...c...
        ....c.c....
        CCC..t..CCC
        CcCCCtCCCcC
        CcnCCtCCncC
        .CCCCtCCCC.
        ..ttCtCtt..
        .ttt.n.ttt.
        ..t.....t..
    """,
    "owl": """
        n.......n
        nnnnnnnnn
        ncccncccn
        ncykcykcn
        ncccYcccn
        NnnnYnnnN
        NntCtCtnN
        NnCtCtCnN
        .NntCtnN.
        ..Y...Y..
    """,
    "robin": """
        .....nnn...
        ....nnnnn..
        ....nnkorYY
        n..nnnorr..
        nnnNNnrrr..
        .nNnNNrrr..
        ..NNNwwrR..
        ...wwwwS...
        ....N.N....
    """,
    "fox": """
        ....m.....m
        ....oo...oo
        ....ooooooo
        w...ookooko
        ww..wwoooow
        oo...wwwkw.
        ooo..oowwo.
        Oooo.oowwo.
        .OoooooooO.
        ..OOOoomom.
    """,
    "rabbit": """
        .....w..w.
        .....wp.wp
        .....wp.wp
        .....wwwww
        ....wwkwwk
        ..wwwwwwpw
        .wwwwwwww.
        wwwwwwwwS.
        wSwwwSwwS.
        ..SwwwSww.
    """,
    "frog": """
        .gg....gg.
        gwkg..gwkg
        gwkggggwkg
        gggggggggg
        gpGggggGpg
        .ggGGGGgg.
        .ggllllgg.
        gGgllllgGg
        ggGg..gGgg
    """,
    "duck": """
        .....yyy...
        ....ywyyy..
        ....yykyyoo
        ....yyyyyOO
        y...yyyy...
        yyyyyyyyy..
        yyYYYyyyy..
        .yyYYyyyY..
        ..YYYYYY...
        ....o.oo...
    """,
    "bee": """
        ..aa.aa...
        ..awaawa..
        ...aaaa..k
        ..ykykyyk.
        .yykykyyyy
        kyykykyyky
        .YYkYkYpyy
        ..YkYkYYY.
    """,
    "butterfly": """
        ...k...k...
        vv..k.k..vv
        vpvv.K.vvpv
        vppvvKvvppv
        .vvvvKvvvv.
        ..AAAKAAA..
        .AwAAKAAwA.
        .AAA.K.AAA.
    """,
    "ladybird": """
        ..rrrr...k
        .rprkrr.k.
        rkrrrrrKK.
        rrrrrkrKwK
        rrkrrrrKKK
        RRRRRRRKK.
        .k..k..k..
    """,
    "turtle": """
        ..gggg.....
        .gGggGg.lll
        gGllGlGglkl
        gGllGlGglll
        GGGGGGGGll.
        ltttttttl..
        .ll...ll...
    """,
    "hedgehog": """
        ..N.N.N....
        .NNnNnNN...
        NnNNNNnNC..
        .NNnNnNCCC.
        NnNNNNCCkCC
        .NNnNNCpCCk
        NNNNNCCCCC.
        ..CC...CC..
    """,
    "crow": """
        .....KKK...
        ....KKKKK..
        ....KKwKKss
        ....KKKKKs.
        K..KKKKK...
        KKKDDKKKK..
        .KDDDDKKK..
        ..DDDKKK...
        ....Y.Y....
    """,
    "mouse": """
        ....SS..SS.
        ...SppSSppS
        ...SppSSppS
        p...SSSSSS.
        p..SSSkSSk.
        p.SSSSSSpS.
        .pSSSwwwS..
        ..sSSwwws..
        ...pp..pp..
    """,
    "firefly": """
        ...aa...k.
        ..awaa.k..
        ...aaKKK..
        .yyyKKKwK.
        ywwyKKKKK.
        ywyyK.KK..
        .yyl......
    """,
    "bat": """
        ....V.V....
        V...VVV...V
        VV.VVVVV.VV
        VvVVyVyVVvV
        VvvVVVVVvvV
        VvvVVwVVvvV
        V.V.VVV.V.V
        .....V.....
    """,
}
