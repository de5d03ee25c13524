import pytest

from upcard.protocol.lookalikes import skeleton
from upcard.protocol.refusals import Refusal
from upcard.protocol.text import player_name


def flag_of(region):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")


@pytest.mark.parametrize(
    "names",
    [
        "ハル パル バル",
        "かき がき かぎ",
        "アヤ アヤノ アーヤ",
        "김민수 김민주 김민숙 기민수",
        "ปอ ป้อ ป๋อ ปู",
        "राम रोम रमा",
        "सत संत",
        "ஆனந்த் ஆனந்த",
        "שיר שר שירה",
        "حسن حسين حسان",
        "Hung Hùng Hưng Hứng",
        "Thuy Thúy Thùy Thủy Thụy",
        "Anh Ánh Ân An Ăn",
        "Dung Dũng Đung",
        "民 西 青 李民 李西 李",
        "Ann Anna Ann🐱 Ann🐶",
        "🙂 🙃 👍 👍🏽 🇩🇪 🇩🇰 ♠ ♥ ??? ...",
        f"{flag_of('gbeng')} {flag_of('gbsct')} 🏴",
    ],
)
def test_other_names_are_told_apart(names):
    assert len({*map(skeleton, names.split())}) == len(names.split())


@pytest.mark.parametrize(
    "names",
    [
        "Ann ANN ann. \u0410nn Ánn Ａｎｎ 𝐀𝐧𝐧 ᴀɴɴ",
        "Ann Ann\u01c3 Ann\u02bc An\u200dn Ann\u0e48 Ann\U000e0067",
        "Bill BiII Bi11 Bi|| BILL \u0412\u0456ll Ᏼill",
        "Tom T0m Torn \u03a4\u03bfm",
        "Ann A\u043f\u043f \u039bnn",
        "José Jose JOSÉ",
        "Mick ᴍɪᴄᴋ Mi\u03f2k Miƈƙ",
        "Łukasz Lukasz",
        "Hùng HÙNG hùng! Hu\u0300ng \u041dùng Hù\u0307ng",
        "Hòa Hoà",
        "Ольга ОЛЬГА",
        "パル ﾊﾟﾙ ハ\u309aル",
        "דוד דָּוִד",
        "محمد مُحَمَّد مح\u0640مد",
        "李 李\U000e0100",
        "ក ក\u17b4",
        "❤ ❤\ufe0f",
    ],
)
def test_look_alikes_are_one(names):
    assert len({*map(skeleton, names.split())}) == 1


@pytest.mark.parametrize(
    "name", ["Dealer 🃏", "Thé déaler", "Ꭰеа1еr", "𝔻𝕖𝕒𝕝𝕖𝕣", "Dealer\u3099", "Dealer\u05d9"]
)
def test_no_adornment_makes_a_dealer(name):
    with pytest.raises(Refusal, match="dealer's"):
        player_name(name)
