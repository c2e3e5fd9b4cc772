"""Eyes and mouths. An eye is the left one; the right is its mirror image or its twin."""

FACES: dict[str, str] = {
    "mouth tiny": """
        k.k
        .k.
    """,
    "eye dozy": """
        .....
        .222.
        kkkkk
        kwwkk
        kkkVk
        .kkk.
    """,
    "eye bright": """
        .kkk.
        kwwkk
        kwwkk
        kkkVk
        kVvvk
        .kkk.
    """,
    "paw": """
        ..11.
        .3441
        .3331
        .111.
    """,
    "thermometer": """
        .kkkkkkkk.
        kwwwwwwrrk
        .kkkkkkkk.
    """,
    "flush": """
        .ppp.
        prprp
        .ppp.
    """,
    "blush": """
        .....
        .ppp.
        .ppp.
    """,
    "eye sad right": """
        .k...
        kkkk.
        kwwkk
        kwkkk
        kkkwk
        .bAb.
    """,
    "eye wary right": """
        ....k
        .kkkk
        kwwkk
        kkkkk
        kkVVk
        .kkk.
    """,
    "eye open": """
        .kkk.
        kwwkk
        kwwkk
        kkkkk
        kkVVk
        .kkk.
    """,
    "eye shut": """
        .....
        .....
        .....
        k...k
        .kkk.
        .....
    """,
    "eye blink": """
        .....
        .....
        .....
        kkkkk
        .....
        .....
    """,
    "eye glad": """
        .....
        .kkk.
        kk.kk
        k...k
        .....
        .....
    """,
    "eye squeezed": """
        .....
        kk...
        ..kk.
        ....k
        ..kk.
        kk...
    """,
    "eye heavy": """
        .....
        .....
        kkkkk
        kwkkk
        kkkVk
        .kkk.
    """,
    "eye wary": """
        k....
        kkkk.
        kwwkk
        kkkkk
        kkVVk
        .kkk.
    """,
    "eye sad": """
        ...k.
        .kkkk
        kwwkk
        kwkkk
        kkkwk
        .bAb.
    """,
    "eye wide": """
        .kkk.
        kkkkk
        kkwkk
        kkwkk
        kkkkk
        .kkk.
    """,
    "eye heart": """
        .....
        rr.rr
        rwrrr
        rrrrr
        .rrR.
        ..R..
    """,
    "eye star": """
        .kkk.
        kkykk
        kywyk
        kkykk
        kkkkk
        .kVk.
    """,
    "eye spiral": """
        kkkkk
        ....k
        kkk.k
        k...k
        kkkkk
        .....
    """,
    "mouth cat": """
        k.k.k
        .k.k.
    """,
    "mouth smile": """
        k...k
        .kkk.
    """,
    "mouth grin": """
        kkkkk
        kRRRk
        kpppk
        .kkk.
    """,
    "mouth open": """
        kkkkk
        kRpRk
        .kkk.
    """,
    "mouth round": """
        .kk.
        kRRk
        kppk
        .kk.
    """,
    "mouth wide": """
        .kkk.
        kRRRk
        kRRRk
        kpppk
        .kkk.
    """,
    "mouth dot": """
        kk
        kk
    """,
    "mouth flat": """
        kkk
    """,
    "mouth frown": """
        .kkk.
        k...k
    """,
    "mouth pout": """
        .k.
        k.k
    """,
    "mouth wobbly": """
        .k.k.
        k.k.k
    """,
    "mouth fang": """
        k...k
        .kkk.
        ...w.
    """,
    "mouth drool": """
        .kkk.
        ...A.
        ...A.
    """,
    "mouth tongue": """
        k.k.k
        .kkk.
        .kpk.
        ..k..
    """,
    "brow": """
        ..ssss.
        .swwwws
        swwwss.
        .sss...
    """,
    "moustache": """
        ...sss.sss...
        .sswwwswwwss.
        swwwwwswwwwws
        .sssss.sssss.
    """,
    "lens": """
        ..OOOOO..
        .O.....O.
        O.......O
        O.......O
        O.......O
        O.......O
        .O.....O.
        ..OOOOO..
    """,
    "smudge": """
        .nn.
        nnfn
        .n..
    """,
}
