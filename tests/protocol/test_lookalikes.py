import unicodedata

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
        "Minh-Hùng Minh-Hưng Minh-Hung",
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
        "Đức \u00d0ức \u0189ức",
        "HẢI HẢl HẢ1",
        "Hồng H0\u0302\u0300ng",
        "Tâm Târn",
        "Văn V\u01cen",
        "Seán Sean",
        "Chloé Chloe",
        "Luke L\u00b5\u0138e",
        "Emma E\u028d\u028da",
        "Bonnie \u16d2o\u0572\u0572\u4e28e",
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
    "names",
    [
        "Nguyễn Trần Lê Phạm Hoàng Huỳnh Vũ Võ Đặng Bùi Đỗ Hồ Ngô Dương Lý Trịnh Quách Lưu Kiều",
        "Quỳnh Quyên Nghĩa Giàu Giáp Yến Uyên Oánh Tuấn Tuyết Hiếu Hoài Tươi Khuê Ái Ý Lụa Thảo",
    ],
)
def test_accents_count_in_every_kind_of_vietnamese_syllable(names):
    for name in names.split():
        bare = unicodedata.normalize("NFD", name.replace("Đ", "D")).encode("ascii", "ignore")
        assert skeleton(name) != skeleton(bare.decode())


@pytest.mark.parametrize(
    "name", ["Dealer 🃏", "Thé déaler", "Ꭰеа1еr", "𝔻𝕖𝕒𝕝𝕖𝕣", "Dealer\u3099", "Dealer\u05d9"]
)
def test_no_adornment_makes_a_dealer(name):
    with pytest.raises(Refusal, match="dealer's"):
        player_name(name)
