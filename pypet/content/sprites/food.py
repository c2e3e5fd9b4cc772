"""Things to eat."""

FOOD: dict[str, str] = {
    "strawberry": """
        ..g.G.g..
        .ggGgGgg.
        rrrgrgrrr
        rprrrrryr
        rpryrrrrR
        rrrrryrrR
        .ryrrrrR.
        .rrrryRR.
        ..rrrRR..
        ...RRR...
    """,
    "apple": """
        ....N.gg.
        ....Ngg..
        .rrrNrrr.
        rrprrrrrr
        rwprrrrrR
        rprrrrrrR
        rrrrrrrrR
        rrrrrrrRR
        .rrrrrRR.
        ..RR.RR..
    """,
    "carrot": """
        .......g..
        ......gg.l
        .....ooGgg
        ....oyooG.
        ...oyoooO.
        ...OoooO..
        ..oooOO...
        ..oooO....
        .ooO......
        oO........
    """,
    "dumpling": """
        ....ww....
        ...wCwC...
        ..wCwwwC..
        .wwCwwwCw.
        wwwwwwwwwc
        wwkwwwwkwc
        wpwwkkwwpc
        cwwwwwwwcC
        .CccccccC.
    """,
    "pudding": """
        ....rr....
        ...NrRN...
        ..NnNNNN..
        ..NyNNyN..
        ..ywyyyY..
        .yywyyyyY.
        .yyyyyyyY.
        .yyyyyYYY.
        awwwwwwwwa
        .aaaaaaaa.
    """,
    "cookie": """
        ...tttt...
        .ttCCtttt.
        .tCmtttmt.
        tCtmttttnn
        tttttmmttf
        ttttttmttf
        tmmttttttf
        .tmtttmtf.
        .fttttfff.
        ...ffff...
    """,
    "lollipop": """
        ..pppp..
        .pwwwrp.
        pwrrrwrp
        pwrwpwrp
        pwrwwwrp
        .pwrrrp.
        ..pppp..
        ...cc...
        ...cc...
        ...cC...
    """,
    "cupcake": """
        ....rr....
        ...prRp...
        ..pwpppp..
        .ppppypap.
        pwpappppup
        pppuppuppu
        .AbAbAbAb.
        .AbAbAbAb.
        ..bAbAbA..
        ..bAbAbA..
    """,
    "tonic": """
        ...nn...
        ...NN...
        ..awaa..
        ...aa...
        ..awaa..
        .gllygg.
        glwyyggG
        glyyyygG
        gggyyggG
        .GgygGG.
    """,
}
