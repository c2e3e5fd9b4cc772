"""What a pet brings home from an outing."""

SOUVENIRS: dict[str, str] = {
    "dandelion clock": """
        ..wwSw..
        .wSwwww.
        wwwwSwwS
        wSwCCwww
        wwwCCwSw
        .wSwwww.
        ..wwgw..
        ....g...
        .ll.g...
        ..lgg...
    """,
    "daisy chain": """
        ....www....
        ..ggwywgg..
        .gg.www.gg.
        www.....www
        wyw.....wyw
        www.....www
        .gg.....gg.
        ..ggwwwgg..
        ....wyw....
        ....www....
    """,
    "honey pot": """
        ..NNNNN..
        .ttttttt.
        ..yyyyy..
        .YyyYyYO.
        YwYyYYYYO
        YwYccccYO
        YYYcOOcYO
        YYYccccYO
        .YYYYYOO.
    """,
    "painted stone": """
        ...rrrr...
        .rrprkrrr.
        rrkrrkrkrK
        rprrrkrrKw
        rrrkrkrrKK
        RrrrrkrkKw
        .RRRRkRRK.
    """,
    "lily pad": """
        ....p.p...
        ...pwpwp..
        ..gppypp..
        .gllpppgg.
        gllggggggg
        glgggG.ggG
        .gggG...G.
        ..GGG.....
    """,
    "bulrush": """
        ...t....
        ..nN....
        ..nN..t.
        ..nN.nN.
        ..nN.nN.
        l..g.nN.
        .l.g..g.
        .l.g.g.l
        ..lg.gl.
        ...ggg..
    """,
    "toy duck": """
        .....ww...
        ....wwkwoo
        ....wwww..
        w..wwww...
        wwwSSwww..
        .wwwwwww..
        nnnnnnnnn.
        .rr...rr..
        .rR...rR..
    """,
    "fishing float": """
        ...y...
        ...y...
        ..rrr..
        .rprrr.
        rrprrrR
        wwwwwwS
        .wwwwS.
        ..wSS..
        ...K...
        ...K...
    """,
    "owl whistle": """
        .n....n.
        .nnnnnn.
        nwwnnwwN
        nwkYYkwN
        nnnnYnnN
        nttttttN
        nttmmttN
        nttttttN
        .nnnnNN.
        ...ff...
    """,
    "blackberry": """
        ..g.gg..
        ...gg...
        .VvVVvV.
        VvwVvVVD
        VVVDVVvD
        vVvVVDVD
        VVDVvVDD
        .VvVVDD.
        ..VDDD..
    """,
    "tiny lantern": """
        ..KKK..
        .K...K.
        ..GGG..
        GGGGGGG
        .GywyG.
        .GwwyG.
        .GyoyG.
        .GyoyG.
        GGGGGGG
    """,
    "fern frond": """
        .......ll
        ....l.lg.
        ..l.glgll
        ..glgg...
        l.ggglll.
        glgg.....
        .gggggll.
        .Gg......
        G.Gggg...
    """,
    "starfish": """
        ....o....
        ....oo...
        ...oyo...
        oooooooOO
        .oyoooyO.
        ..ooyoO..
        ..ooooO..
        .ooO.oyO.
        .oO...OO.
    """,
    "sea glass": """
        ...aaae..
        .aawwaee.
        aawaaeeeE
        awaaeeeeE
        aaeeeeeEE
        .eeeeEEE.
        ..EEEE...
    """,
    "conch": """
        .......cc.
        ....c.cCc.
        ..ccccCct.
        .cccCccCt.
        cppccCctt.
        cpupccCt..
        cpuupctt..
        .cppptt...
        cCtt......
    """,
    "tin spade": """
        ......nnn
        ......n.n
        .....nnnn
        ....nN...
        .rrnN....
        rprrr....
        rprrR....
        rrrRR....
        rRRR.....
    """,
    "horseshoe": """
        SS.....SS
        wSs...SSs
        Sks...Sks
        wS.....Ss
        Sk.....ks
        SSs...SSs
        .SSkSkSs.
        ..sssss..
    """,
    "ball of wool": """
        ..pppU....
        .pwpUppU..
        ppUUppUpp.
        pUppUUppU.
        UppUppUUp.
        ppUppUppU.
        .UppUppU..
        ..pUppUppp
        .........p
    """,
    "corn cob": """
        ...yy...
        ..ywyY..
        ..yYyY..
        ..YyYy..
        l.yYyY.g
        llYyYygg
        .lgYyggG
        .llgggG.
        ..lggG..
        ...gG...
    """,
    "jam jar": """
        .rwrwrw.
        rwrwrwrw
        .aaaaaa.
        aRrRRRRA
        aRccccRA
        aRcrgcRA
        aRccccRA
        aRRRRRRA
        .AAAAAA.
    """,
    "crusty loaf": """
        ...ffffff...
        .fttcffcffn.
        fttcffcffcnn
        ftcffcffcfnn
        fffffffffnnN
        nnnnnnnnnnNN
        .NNNNNNNNNN.
    """,
    "pinwheel": """
        ...r.....
        ...rr....
        ...rRyyyy
        ..bRwYyy.
        .bbBGg...
        bbbBGgg..
        ....ngg..
        ....n.g..
        ....n....
        ....n....
    """,
    "spinning top": """
        ....n....
        ....n....
        ..rrrrr..
        rrprrrrrR
        yywyyyyYY
        .bbbbbbB.
        ..bbbBB..
        ...bbB...
        ....S....
    """,
    "cheese wedge": """
        ......yy..
        ...yyywyy.
        yyywyyyyyy
        YYYYYYYYYY
        YyOyyyyOyY
        YyyyyOyyyY
        YyyOyyyyyY
        YYYYYYYYYY
    """,
    "edelweiss": """
        ....w....
        .w.www.w.
        ..wwSww..
        wwwyYywww
        .SwYyYwS.
        ..wwSww..
        .w.SwS.w.
        ....e....
        ..eee....
    """,
    "cowbell": """
        ..rrrr..
        ..r..r..
        ..YYYY..
        .YyyYYO.
        .YyYYYO.
        .YyYYYO.
        YyyYYYOO
        OOOOOOOO
        ...mm...
    """,
    "snow globe": """
        ..AAAAA..
        .AwAAAwA.
        AwAAGAAAb
        AAAGGGAwb
        AwGGGGGAb
        AAAANAAAb
        .wwwwwwa.
        ..nnnnn..
        .NNNYNNN.
    """,
    "woolly mitten": """
        ..rrrr...
        .rrrrrR..
        .rwrwrR..
        .rrwrrR.r
        .rwrwrRrr
        .rrrrrrrR
        .rrrrrRR.
        .wwwwwS..
        .wSwSwS..
    """,
    "geode": """
        ..s.....s.
        .sSv.w.vSs
        sSvwvvvwVs
        sSVvVwVvVK
        sSSVVvVVSK
        .sSSSSSSK.
        ..ssKKKK..
    """,
    "glow cap": """
        ..AAAAA..
        .AwaAAwA.
        AAaAAAAAb
        AwAAAwAAb
        bbbbbbbbb
        ...aaA...
        ...waA...
        ..awaAA..
    """,
    "tiny pickaxe": """
        ..SwwSS...
        .....SSs..
        .....nSSs.
        ....nN..s.
        ...nN...ss
        ..nN.....s
        .nN......s
        nN........
    """,
    "amber drop": """
        ...y....
        ...yY...
        ..yyYY..
        .ywyYYO.
        ywyYYNYO
        yyYYNOYO
        yYYNOYYO
        .YYYYYO.
        ..OOOO..
    """,
    "chess knight": """
        ...w.w..
        ..wwwwS.
        .wkwwwSs
        wwwwwwSs
        ww.wwwSs
        ...wwwS.
        ..wwwwS.
        ..SSSSS.
        .wwwwwwS
    """,
    "little shield": """
        SwwSSSSSs
        SbbbyrrRs
        SbbbyrrRs
        SyyyyyyYs
        SrrrybbBs
        .SrrybBs.
        .SrrybBs.
        ..SRYBs..
        ...Sss...
    """,
    "goblet": """
        ywyyyyYO
        ywyyyyYO
        yyyrrYYO
        .yyrRYO.
        ..yYYO..
        ...YO...
        ...yO...
        ...YO...
        .yyYYYO.
    """,
    "quill pen": """
        .......vv
        .....vvwv
        ....vvwvV
        ...vvwvV.
        ...vwVV..
        ...w.....
        ..SS.....
        .DBDD....
        DBDDDD...
        DDDDDD...
    """,
    "cloud jar": """
        ..nnnn..
        ..NNNN..
        .aAAAAa.
        aAAwwAAb
        aAwwwwAb
        awwwwwwb
        aAaaaaAb
        aAAAAAAb
        .bbbbbb.
    """,
    "stardust": """
        .y...w...
        ...y...y.
        ..vvvvv..
        ...YYY...
        ..vvvvV..
        .vvvyvvV.
        vvvyyyvVV
        vvvvyvvVV
        .VVVVVVV.
    """,
    "sky berry": """
        ....gl...
        w..ggl..w
        ww.AAA.ww
        awAwAAbwa
        .AAwAAAb.
        .AAAAAbb.
        ..AAbbb..
        ...bbb...
    """,
    "wind chime": """
        ....n....
        .nnnnnnn.
        .S..S..S.
        .A..p..y.
        .A..p..y.
        .b..p..Y.
        ....p..Y.
        ....u....
        ....u....
    """,
}
