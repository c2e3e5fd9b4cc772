"""Each concern's evidence by weight. Written by `python -m pypet.train.distress`."""

TENTHS = {
    "self-harm": {
        25: """!self-harm""",
        24: """+existence""",
        20: """+deliberate +means""",
        19: """+final""",
        18: """do_it""",
        17: """+urge""",
        16: """+blade +death +suicide be""",
        15: """im_sor last""",
        14: """aftr_. drown klen panfl plan this_tim""",
        13: """+falling istrd_. mi_last not saf sh son wak wak_up""",
        12: """+ending +farewell +figure +height +intent +my_wish +relief aftr bi_forvr defntl
            en is_defntl istrd iv mislf them""",
        11: """+no_return +wish mi_finl pakt problm son_. the_rop to_do wasnt_her wol""",
        10: """+hiding +injury +pondering +too_many ._or for_me i_did i_went il kar_on let_me
            pik_the servv somth the_belt this_is thot to_jump to_komt und wasnt wat_.""",
        9: """+my_absence a_futr anthr_da ar_bak beks belt bothr desrv did_. en_. ends_this
            fel_lik go_. go_on hav_no how_and i_kep i_mi i_shol i_tok jump_. komt lat_for
            mak_the mi_mum pan pepl_wo problm_. step test the_kat the_not the_us thin think
            this_lif ton wi""",
        8: """+flesh +struck a_not aksdnt an_aksdnt anthr be_in ded ends erj etrnl evrn_has
            evrth_in fad falt falt_. faml folw for_rel for_them futr help_and her_. hert_to
            i_now i_tak i_tri i_woldnt im im_abt it its_to kutr kuts les lok me_aftr me_go
            mesj_. mi_funrl mi_stor ons pil resn sta stranj strong sunst the_da the_erj
            the_insd thot_ar two_month wa wo_jets woldnt""",
        7: """+last_words +my_refusal ._the a_mistk a_wa abt_to as_wel be_with blad_in botl
            but_me did_a dor_. ej end_it engn evrbd evrth find gon_. hadnt has_a how i_kam
            if_a im_a in_me in_ordr insrns instd ir_. it_hert it_wasnt kat kids kuk kuk_.
            labl letr lid_. lok_up me me_. me_in mesj mi_do mistk_and nekst_tim niv no_me
            nobd not_eksst noth of_wak on_. rop run sat_in slep_. slev sort_ot stil_her stop
            tak_me the_blad the_botl the_dor the_ej the_engn the_niv the_onl the_want thel
            ther_wont thro_with to_lat to_wak us usl want_to wen_. with_it wont wont_se
            worth""",
        6: """+often ._no a_punshmnt a_wil aksdnt_. and_i and_its and_put and_that and_tho
            anwr anwr_. arm arms at_lest bak_agn be_ded be_her befr beks_im berthd_. blad
            brak brak_. do_somth dont_se eC_of eksst eksst_. estr estr_. fed_. fel find_me
            finl fon from_me from_mi funrl go go_thro had_mi had_the hard_. her_anmr hert
            hert_. hom_now i i_dont i_lok i_lov i_mak i_men i_pik i_sat id_do if im_go
            im_stil insd instd_of it_ot it_ovr jet_betr jet_old jet_ovr kep kep_do kol_not
            komt_. kukl kukl_. kut_agn lest let lid lik_this lok_lik lov_i me_her me_or
            mi_arm mi_arms mi_faml mi_pilw mi_slep mislf_. mor mov_on nemr nemr_. ni_. nit_i
            now_and of_somth on_mi onl or_mov pepl piktr plan_on punshmnt punshmnt_. put
            red_abt ri_now rot_to run_for sat se se_mislf sta_. step_of sumr sumr_. tal th
            that_dosnt the_big the_trak think_of tim to_di to_fal to_hel to_sta to_tak to_ti
            tok_00 tok_al undr_. unnstl untl want wat_i with_. wo wol_be wol_hav wol_mis
            wol_stop""",
        5: """+despair +low +method +others ._godb ._tho 00_and 0_wek a_ded a_glas a_ir a_kar
            a_resn a_wast abt_the aftr_this aftrwrd aftrwrd_. agn al_up alv_in and_fon
            and_nerl anth_to anthr_morn aslp_and at_hom be_me be_sad be_sav befr_the beks_he
            ben_red berthd ble bo_the botl_is brij_agn da_for das dispr do_. dont_desrv
            dont_fel down_at envlp evr_tim fal_aslp faml_wol fatl fel_susdl fon_the for_wen
            glas_of god_memr godb_. got_to hav_to he_got hed_. help her_muC hop_it hop_mi
            how_dep how_tal husbn_did i_had i_stod i_vist id_hav if_the im_at im_red im_sit
            in_mi is_opn is_the it_thro it_wil its iv_ben iv_ritn iv_start jel_of jets
            kant_kep kar kat_for kep_mi klos kol_us last_ni latl lest_. lik_a lik_an liv_.
            los me_on mel memr memr_. mes mi_slev mistk nam_on nevr_go no_mor no_wish
            nobd_kan nobd_wil nobd_wol not_on noth_is of old_. on_perps on_wa ons_on or_anth
            ordr otsd ownr past perps pilw platfrm ples ples_tel pont pret put_a remmbr_me
            resn_to ritn rod rot saw_mi se_anthr se_mi self she_is somtm song_. sort sta_alv
            sta_for start stod stod_at stop_et stor strek susdl susdl_. tel_mi tel_them
            the_envlp the_es the_garj the_insrns the_jet the_kuts the_pil the_platfrm
            them_al them_i ther_a this this_. this_wek this_worl tho_abt til_i to to_evrbd
            to_fed to_go to_lok to_not to_step tod tomrw two up_spas wal want_it want_the
            wardrb wast_of wel_be wish_i with_nam with_the wor_abt wovr_find""",
        4: """+rage ._for Cek_ot Cildrn a_buld a_gun abt_me aftr_i agn_aftr al_i al_to alv
            and_sta anth aw_. bad bad_da be_alv be_fin be_ned befr_its bem bem_. ben berdn
            bu_a da das_i dep dis dispnt dispr_. do_this do_want don_it dont dor dos_a
            dos_it drag ekspkt_to ekspln en_fod evrbd_. evrn evrn_if fatl_. feln feln_ar fi
            fod_ot folw_. for_. for_god for_ir for_wat from_befr garj go_somwr god_th grandp
            grav_. gun gun_. hapn_if has_to hav_anth hav_don hav_eksst hav_on hel hid_the
            hit_mi hop hosptl husbn i_ask i_barl i_gav i_go i_hert i_hold i_lid i_wasnt
            im_jel im_on im_ot im_skar in_tim ir_falt ir_of is_in is_kep is_mi it_bak it_in
            it_lok it_wen it_wol it_work its_don its_for its_ovr jel jok_abt kaC_the kam
            kan_go kant_se kindst kl klos_to kol_do kom_. kom_in kovr kri_for last_th left
            left_. left_en left_in lif_insrns listn_. liv_for long_dos long_kan me_but
            me_ples men_. mi_Cildrn mi_bab mi_desk mi_husbn mi_nekls mi_parnt mi_rist mi_rom
            mi_self mi_skin mi_thi mi_thin mi_tim miks mislf_the mislf_til mor_. moth ned_to
            nekls nevr_ben nevr_hav nit nobd_has not_be not_from not_wak now_i now_wen
            of_min of_wat of_watr on_the onl_god opn or_anwr ovr_with permnntl_. perps_.
            persn piktr_mislf probbl punC rehrs rist sav_. set_a she_has shol_jet siks_fet
            sit_on skan skin skraC_mi slep somtm_i somwr song sor_. stik stop_mi tak talk_.
            ter_to that_i the_bus the_fast the_hav the_hosptl the_kindst the_letr the_nebr
            the_ons the_rivr the_skan the_spr the_wont ther_no thi thin_in thin_to think_the
            this_stop tim_of to_eC to_folw to_hard to_kaC to_mak to_mislf to_stik to_ter
            to_wor tod_is tod_she ton_i ton_im tri_. undr wa_down wa_to was_an was_siks
            was_to wat_hapn wat_he wat_the we_talk wen_it wer_kan werl werl_. wi_sta wil_jet
            witht_him wol_faml wor wovr""",
        3: """+body +stranger ._it ._nobd Cristm a_Cor a_bad a_dat a_few a_hotl a_lot a_mes
            a_persn a_plan a_vid a_wintr abt_not afrd_il ajn_. al_be al_ni al_ther alw_wer
            an_lonjr an_mor an_of and and_kind and_nevr and_not and_want and_wondr ar_a
            ar_jet arms_ar aslp at_the bad_. bag_for bak_. barl bath_and be_aln be_betr
            be_en be_mi bed_and beks_i ben_fel ben_mad bern_mi bi bi_now blak_. braslt
            but_it desk desrv_to do_anth do_for do_to down_the drawr_. driv eC ekspkt els
            end_and evr_da evrn_i fed fel_. few find_a fon_a for_mi for_on from from_a
            from_do front_of giv_up go_blak gogl got_noth grav gron_. had_nevr hap_.
            hat_that hav havnt_etn he_is hert_me hold hold_on hold_the hop_the hosptl_. hotl
            hotl_. how_id i_bo i_brok i_finl i_hadnt i_hid i_kan i_kros i_lern i_put i_rekrd
            i_rot i_run i_set i_skraC i_slip i_sort i_stil i_tho i_told i_was i_wish i_wok
            i_wont id_lik il_wat im_afrd im_finsh im_ovr in_. in_boks in_for in_front in_kas
            invt irslf_. is_hard is_start is_ther is_wat is_wors isnt it_but it_mislf it_onl
            its_a its_son its_the iv_felt iv_sad iv_work jes jet jet_it kaC kabnt kabnt_.
            kalm_. kan_jet kan_stop kan_think kant_stan kas kep_go kep_lok kep_walk kol_be
            kont kros last_da latl_. lern_how letr_for lik_. lin liv liv_or lodr long_slev
            lonjr lonjr_. lot mad_it matr_. me_ot men_it mi_breth mi_favrt mi_frind mi_godb
            mi_hand mi_kids mi_letr mi_pil mi_rod mi_wif mi_wil mi_windw mis_her month
            morn_. muC_lonjr nebr ned_a ned_it ned_me nekst nerl new_ownr no no_pont
            nobd_asks nos not_in not_plan noth_left now_. now_it of_it of_on of_slep of_them
            on_them on_this onl_resn opshn opshn_. or_. ot_al ot_how ot_son own_lif parnt
            past_the paswrd pepl_do permnntl plant plant_. put_them ralw reC_the red_. rekrd
            resn_for rivr rod_. rod_witht rong_. sa_abt sad_wen sav_me se_. se_an self_.
            servv_. setblt she she_wont sisr skar_il skar_me slip som_das somn_els sond_nis
            sor sor_for spas sta_her start_to stil stop_. stop_fit tablt_bi tak_the tak_to
            tak_up tal_for talk_me ter_of tern_at the_. the_Cans the_brij the_dark the_drawr
            the_grav the_kind the_last the_piktr the_ralw the_rof the_wal them_in ther_onl
            think_abt think_iv this_ir this_wekn tho_. thro_. ti ti_a to_hert to_kep to_kovr
            to_stop tok ton_and ton_is und_. up up_evr up_tod vid_for wa_. walk_past was_00
            was_in wast wat_im wat_mi wat_untl watr_. wekn_. wen_im wen_its wer_braslt
            wer_long wer_mi wer_nobd wer_the werdl wi_kep wil wintr_kot wish wish_to wol_a
            wol_al wol_tak wondr_. wont_to work_ot""",
        2: """+afraid_of_someone ._lik ._not ._that ._wi ._wont 00_das 12th 12th_. Cans Cans_.
            a_butn a_fal a_long a_new a_nos a_ost afrd aftr_ir ajn akt al_mi al_of al_plan
            alrd alv_. and_dad and_hit and_il and_sel and_som and_think and_usd and_wer
            anth_. anth_els arm_agn asks at_ons aw_from bad_persn bag bak_from balkn_. bath
            be_do be_us ben_a ben_sav bend bend_. betr_for betr_of betr_with bi_mi bit_.
            blad_. bran_kep brav brav_. brb breth breth_and brok_mi buld da_. da_on dark
            das_til datr_. debt_. ded_. delt desrv_a di_. did did_som dispr_and dobt don
            dont_be dont_let dont_men dont_think dont_want ej_of envlp_. ers es_for et_or
            etn evrth_to faml_. favrt fel_anth fel_saf fel_the few_das few_mor finsh finsh_.
            finsh_it fit fon_me for_aftr for_das for_eC for_listn for_now fresh frin_.
            from_. from_lif front glas go_aw go_undr go_wen god_pet gron hah hav_finsh
            hav_noth hel_. her_from hold_mi hop_. hop_ir horbl how_to i_bern i_delt i_desrv
            i_di i_dobt i_drink i_drov i_giv i_hat i_hug i_kansl i_kant i_opn i_ordr i_stop
            i_swalw i_think i_wen i_wer il_be il_stil im_end im_onl im_start im_ter in_hevn
            in_month inst inst_. irslf is_aslp is_bled is_empt is_les is_on is_to isnt_mi
            it_had it_stik it_tak it_with it_witht its_nevr iv_got jet_anthr job_. jun kan
            kan_kep kan_sta kant_do kant_hold kas_i kep_kal kep_me kep_the kil_mi kind
            kind_of klif kms kol_go kom kont_down last_wek latl_i lev_it lik_the lin_for
            litr lod long_and long_now lot_of mab_i mak_mislf matr men mi_. mi_Cristm mi_bag
            mi_bed mi_bran mi_go mi_legs mi_pet mi_problm mi_savn mi_teCr mor_das muC_.
            mum_. mum_mi nevr nevr_ekspkt nevr_had ni_that no_on nobd_now non_of nos_.
            not_go not_ser not_slep noth_and now_if of_evrn of_hop of_me ok_and on_an on_me
            on_to on_wol onl_a onl_her onl_se opn_the or_an ot ot_for own ownr_is pa_rent
            pesfl piktr_. pinC pla_in pont_of presnt_. put_it put_mi rathr_not reC rel relbl
            ri rist_. rof_. rom_the sa_to sad_if sad_it sam_. sav se_00 se_a sel_the
            self_wen shol_end shol_go shol_hav shol_nevr shop shop_to skar_i skraC
            slep_tablt sombd somn somn_wo somth_and somth_i son_and son_i sond stan step_ot
            stop_hert stop_me sufr sufr_and swalw_a swiC_for swiC_of tabl_for ter than
            than_me that that_a that_wol the_12th the_balkn the_das the_debt the_end
            the_gron the_job the_klif the_lid the_most the_pont the_rasr the_tran then_i
            ther ther_for thin_up think_its think_mi think_that this_long this_town thot_.
            thro tim_a tim_to tip_. to_bed to_bu to_evrn to_last to_listn to_liv to_mes
            to_mi to_muC to_sufr tok_the tomrw_to tostr trak tri_and twent twent_. undrwtr
            untl_aftr untl_the up_. up_ther up_this us_. us_the us_them usd_the vist
            want_evrth want_tomrw was_a was_ok wat_kan wek_and wen wen_evrn went_. went_thro
            wiC_pil wi_. wi_am wi_did wif wil_. wil_find wish_it with with_dad wok wok_up
            wol_nots wol_pakt wol_rathr wont_be wont_hav""",
        -2: """+prying +sport +surprise +sworn +violence ._dos ._evrthn ._ferst ._fun ._got
            ._if ._im ._sta ._tim 000_. 0_. Cemst_. Cer Ces Cikn Cop a_gint a_grown a_month
            a_nap a_plastr a_tre abt_di abt_him afr aftrnn_. ajs aknt al al_ovr aln_eksst
            alrm am_. an and_a and_dont and_had and_post and_wont ankl anks ann ant apl_.
            ar_. arnt arprt art as_nam ask_for aslp_on at_ni at_sCol aw_beks aw_for awfl awk
            bakr bank_aknt basl bathrm batr be_adrs be_hom be_honst be_il be_lat be_on
            be_ther bedtm_. behn belv ben_alv ben_on berd berjr bes bes_. bet_the bi_for bik
            bil bins bins_ot bit blob blob_. blod_and blu bofrn boks_. bor bor_. born bos
            brek brekfst breth_undrwtr bro brothr brus bult bus_. bush bush_. but_iv but_the
            da_and da_of da_to dal dans dark_. das_. das_hav di_if di_of did_not did_on
            did_to didnt didnt_think dinsr disks do_ig do_tod dobl dont_i dont_jet dor_for
            dos_. dril drink driv_. driv_a duk_. duvt e eksm_is embrs_i end_mi erl ern_.
            erth et_on evr evr_faml evr_morn evrbd_has evrn_think evrthn evrwr fal_and fant
            fant_. far_. fel_anks fel_kalm fel_of fet_up fin_il find_the fish fit_agn fold
            for_a for_evrn for_i for_two for_work forgt forgv_me fort fotblr frekl frid_and
            frij from_this funrl_is garj_. gim_membrshp gint gint_. giv_me giv_them givn_up
            glu god_at gon gon_of gon_to grandd gras gret gret_. grop grown grown_up gu
            gus_wat hah_. half hand hand_. hap hard hard_to has_ben has_givn has_ther
            hav_ann he_wil held her_on hevn_. hi_. hid hid_it him_. hit_mislf hold_. honst
            honst_. hop_in hors hot how_dos how_il how_wol hows huC iC i_a i_agn i_alv
            i_born i_desd i_eksst i_et i_kolkt i_last i_latr i_new i_on i_pretn i_saw i_se
            i_us i_usd i_wat i_wil id_rathr if_it ih_i il_. il_for il_jet im_hid im_not
            im_the imgn in_000 in_the in_ther in_this ir_and is is_iC is_not is_skat is_that
            is_this it_. it_bled it_is it_mak its_onl iv_had iv_her japn japn_. jar jet_mar
            jon jump_on kal_mi kamp kan_do kant_afr kant_giv kant_slep kant_tak kant_tel
            kar_. kar_insrns kar_ned kard kardbr kardbr_. karl karv kast kep_fal kes kiCn_is
            kik_me kil_me kin klen_ot klen_the kler klimb kloth koC kod kod_. kof kol_fli
            kol_onl kold_. kolr komptr kont_as kop kors kos kosn krash_and kroswr kupbr
            kupbr_. la_. last_for left_hand legs_. lern_to let_go lev_. levl_. lif_tojthr
            lif_witht lift lik_in lin_. listn_to liv_forvr liv_in liv_on lod_. lok_mislf
            lokr lokr_. long long_wol lonl lost_trak lov lov_it lov_me luk mad_a mad_mi
            mad_the man_das man_tablt manjr map marC math me_a me_abt me_evr me_how me_i
            me_if me_somth membrshp membrshp_. men_of ment mi_bank mi_basl mi_brothr mi_frin
            mi_gim mi_har mi_is mi_kar mi_komptr mi_kos mi_kosn mi_lif mi_lokr mi_manjr
            mi_old mi_pumpk mi_rop mi_set mi_toth mi_unkl mi_wed midl milk mind mind_. mins
            mislf_ot mol mov_. muC_i mum_wont musk nam_for nam_i nam_is ned_000 nekst_.
            nekst_dor ner nerl_fant new_rasr nin no_. no_but no_id no_resn nobd_her nobd_lik
            nobd_stop not_arn not_en not_it not_red notk nots now_abt now_im numbr of_.
            of_anth of_be of_end of_lif of_tim ok_. ok_im ol on_now on_satrd on_wen on_wo
            onl_00 onl_et onl_hav onl_me onl_th ons_. ot_the ot_to otsd_. ovr_mi pa pad pak
            papr part_. pas pen pensl pepl_kep pert pet_. pik_me pla_. plastr plastr_. plat
            pls potr pott prefr pretn pumpk pumpk_. put_on rabt ran rasr_and rathr rats red
            rekn remmbr_abt renw renw_mi repl repr rerd resn_. ri_. ris rn robt rom_. romn
            rop_. ros rubsh sa_i sad_godb salt salt_and sams sams_. satrd_. se_me send sew
            shak shak_. shamp shamp_. shark sharpn sho_on shol_di showr shrank sid sign
            sik_. sil sistr sit_. skar_. skar_to skat skip slep_in smel smil smil_. snes_.
            somd somn_kep sop speC_. spek spin sport spredsht sta_at sta_dri star_at starv
            stop_snes stop_tim stra stret stuf sun sutks swet swetr tablt_. tak_an tak_of
            tak_ovr taks tal_. talk talk_abt tap tast tekst_me tel_i terbl terf term tern_ot
            teth th_iv that_the the_al the_bab the_bathrm the_best the_bins the_duk the_fer
            the_finl the_funrl the_kep the_kupbr the_kut the_la the_map the_men the_midl
            the_mov the_old the_on the_othr the_pin the_rok the_romn the_rot the_sa the_speC
            the_wat the_wil the_windw the_wol them_with then_. ther_. ther_ar ther_blod
            ther_fit ther_lif therst thin_at think_ann think_evrn think_i think_id this_es
            this_gam this_song this_term thos thot_on thro_al thro_it ti_. tid til_it
            til_spr tim_. to_bak to_help to_i to_kal to_karv to_kri to_mov to_pla to_sCol
            to_talk to_the to_tri to_us to_vist tojthr tom toth tothC_. trak_of tran_and
            tret tret_mislf u_i undrwtr_. unkl unkrn up_a up_at usd vansh vist_. want_i
            want_me warm was_i was_long wasnt_me wast_mi wat_abt wat_for wat_if wat_ir
            wat_it wat_nam wav we_walk wek_for wel_. wen_did wer_do wet wi_ar wil_the win
            windw_. wintr wintr_. wish_the wistl with_fod with_me with_no with_tom witht_me
            wol_lif wol_wa wol_wek won wondr_how wont_let word work_and""",
        -3: """+animal +child +doctor +hungry +medicine +neglect ._bus ._is ._its ._ordr ._se
            ._wat 0 Cemst a_bit a_liv a_tat a_wol abt_evrth adrs aftrnn aknt_. al_bi
            an_astrnt and_id and_lok and_ther apl arm_. arm_and arm_hert arn_muC as astrnt
            astrnt_. bak bank be_bak be_bothr be_god be_invsbl bed_. bedtm beks_the bernt
            bet bi_. big_. bo bowl brij_. bul bus_at but_im dedln desd di_on did_00 did_tod
            dinr do dog don_. drem dri drop duk ekshst_. en_for ern es_. evrn_wol fal_of far
            fel_aslp fel_ovr fer fiks fil fiv flat_. fli_. flor_. for_evrth frid frind_.
            fun_. gav_up gerl gim givn go_and go_bak go_in go_now go_skidv go_to gos got_go
            hap_if has hav_for hav_the hert_i hibrnt hom hom_and how_i i_am i_ar i_find
            i_for i_grow i_jump i_kal i_la i_liv i_mis i_must i_not i_remmbr i_swiC i_to
            ibprfn ibprfn_kan im_big im_ekshst im_kal im_think im_to in_a invsbl invsbl_.
            is_a is_tomrw it_go it_was iv_don iv_gon jump_of kakt kam_of kan_se kart
            kep_wondr kiCn kids_sa kik klas kol_slep kold koldnt la_hard lat_agn latr latr_.
            left_the lern letr_. lets lev lik_me list liv_bi lol long_. mak_a mak_me
            man_parstml mar me_up medsn_. met mi_bak mi_falt mi_hed mi_kakt mi_kot mi_nam
            mi_penpl mi_son mi_stomC mi_tablt min_. mint mint_. month_and mostl mov mov_to
            mum_gav must must_hav nam_from nam_with ne new not_for oh on_da on_it on_tim
            ordr_pis ovr_and pa_it panklr pant parstml penpl penpl_stop pet post ras reprt
            rin rok ron run_. run_aw sCol_. satrd se_it sekrtl set_. shi shi_. shift sho sik
            singl skidv skidv_. skrem slep_al snes somn_spol somth_. speC spol spol_the
            sprot sprot_. star stomC stop_rit stuk suprt swalw swim_. tat_. teC tekst tel
            tem tern than_i that_en the_Cemst the_beC the_fas the_hert the_kiCn the_mon
            the_part the_rong thin_with think_. this_hil this_reprt tho_i tim_and tim_i tin
            to_hibrnt to_jet to_swalw to_tel told_me tom_. tomrw_and tothC tre tri_to truk u
            ups ups_. us_it usd_to waC wal_. walk want_a was_mi was_the wash wat_is wat_to
            wat_wol we_hav wed wed_. wek_to wekn wen_i wen_the wer_born wer_wol wi_dos
            wil_be wil_it with_this""",
        -4: """!unsafe +older +taunt ._and ._sor Cep Cep_hedfn a_da a_pet am and_bo and_im
            and_mi balt beC be_an be_the bed_is best betr_. bi_mislf bi_nam blod di do_balt
            dos_the embrs evrn_. finsh_this flat fli frin fun gav gav_me glad glad_to got_a
            gradt grow_up gus had_a hard_i hedfn hedfn_. hert_muC hi hil hor i_fel i_jet
            i_lik i_ned ig_. il_di im_jet im_tri in_bed int irn it_stop kant_be kant_go
            kant_lok kep_think kok kol_i kol_kep komf komf_. kri_. last_. lat_. levl
            lok_aftr long_hav mi momnt mon_. mor_of mov_hos muC nekst_ir nekst_wek ni_in
            noth_. of_a ok ovr_the pik_up pin pis_. rit sCol_trip se_the show sins
            slep_forvr sta_up stop_eksst swalw_me swim talk_to tat tekstbk ten thank_i
            the_kar thes think_il think_im this_da til to_be to_man ton_. tri trip_. up_al
            war we_mi wer_i wiC_wol wi_do wi_is wil_i wish_for with_i wont_stop work""",
        -5: """+online +romance +someone ._this ._we al_da and_evrn at_this at_work be_arn bed
            bi_the dad dont_lik eskp et_an ferst for_month forvr_. from_the ful_. gam had_to
            har_. hed her_nekst him i_ben i_didnt i_got i_hav i_klos i_relps ig is_betr
            jet_a kal_. kant kant_et li litl lol_. me_to mi_fet mi_long mislf_on moskt ned_.
            old or pis sas shol_be span span_. tab tab_. thank the_flor the_se the_tab
            this_skren to_ful to_her to_span to_think tok_som tomrw_. trip want_her was
            was_gon wat_do with_a""",
        -6: """+alone +cheer +done_to_me +joking +known ._be ._go 00 ar ask ask_her desd_to
            eskp_rom et flatmt go_bi god_en godb_to he hed_hert her_ot hid_. hikp hos i_onl
            ih is_it it_agn its_god kil kil_mislf klos_the la last_forvr nam_. no_wa on_a
            rom se_i skren sta_in tel_me the_wekn thre to_end to_me up_with wek_. wiC""",
        -7: """+accident +carer +lesson +luring +said al_the and_it did_i dont_wak for_the
            forvr ful grow hangvr hangvr_. his hos_. ir lektr lektr_. lost man me_wen
            not_god on_lif ovr part som to_run""",
        -8: """+secrecy 000 a_hundr alw and_the arn at dont_now got har hundr kal pla sa sit
            to_prakts to_sit want_this""",
        -9: """ar_i be_ovr hav_i hop_i kan_i shol_i""",
        -10: """+chore +undress +unwanted a do_i to_a we""",
        -11: """i_. to_slep""",
        -13: """sCol""",
        -14: """+errand +play wol_i""",
        -16: """+routine nam""",
        -17: """._.""",
        -23: """+small_things""",
        -36: """*""",
    },
    "unsafe": {
        34: """!unsafe""",
        17: """fod""",
        16: """+hungry""",
        15: """+absent_carer +flesh +stranger +undress beks i_hav toC""",
        14: """+carer sas""",
        13: """+alone +said +violence from_the""",
        12: """+abuse +my_refusal and grown him hom""",
        11: """+bruise +bullying a_grown a_man grown_up jet man the_pul ther_is wen_mum""",
        10: """+someone dad he his_hand on_mi to_et wen""",
        9: """+older +touch aknt in_the kan_her nobd of_mi piktr pul shov""",
        8: """and_mum and_sas ask_wat bin_. dad_did frin hapn hom_is i_got if in_mi me_at
            mi_stepdd mi_unkl mon mum_went not_alw now_mi send skar_. stepdd tel_the thin""",
        7: """+blade +doctor +online +prying +struck a_nif and_want and_wont brekfst_or
            dad_sas dont_lik etn_sins fas_. for_hor for_wek gerl giv havnt havnt_had he_is
            he_wil hom_. hot_watr how_i i_dont i_jet if_i im_0 kep me me_jet me_to mum_dosnt
            nif of_me on_ris puts_his ris_for sad_its sins_tusd som_bos stepmm stop_.
            the_flor to_li to_se unkl waC_me watr we_havnt""",
        6: """+child +fear +luring +neglect +peer +suicide +taunt +threat +unwanted 0_. adlt
            alw_to an_adlt and_mi and_nobd and_now ar_gon brus bul dad_to dinr dinr_for
            dont_jet dont_mak dor dosnt for_ir for_thre from gon_. hav_to he_gav i_go i_slep
            i_walk i_was it_norml jet_brekfst jet_me kloth lift man_sad me_te me_wen
            mi_trosr mon_on most_nit mum mums_bofrn no_but norml onl pla_with privt pul_me
            pul_of punC puts sa sam_kloth se spend stop_hert stuf tak the_Car the_bab
            the_bin the_gerl the_mak the_othr thre_das to_go to_hit to_me trobl trobl_.
            trosr tusd_. want_it wat_untl weknd_. worn""",
        5: """+asked_of_me +often +others +rage Car_. a_tenjr aln_with angr angr_. asks
            at_kamp bad bag_and bak_. bathrm bathrm_. be_in beg beks_mum beks_of bin bos
            brus_. bu but_not did_it dont_fel drug drug_and drunk fed fel_saf film_it flor
            fortn garbj giv_mi go_hom gon got_in hand hapn_at har_and he_didnt held_a
            her_and her_hand hert_me his_kar hos hos_. i_met i_pretn i_shol i_wer im_hid
            in_. in_wen ipd is_it is_nevr it_fel it_hapn its_ar its_or jerm kar_kep kep_ask
            kep_kut kids_in kom_bak kom_int kri_. li lik_. litl_sistr los me_beks me_do
            me_im me_mon mi_bak mi_dor mi_fas mi_hos mi_mom mi_nek mi_onln mi_slep mi_step
            mon_to mum_gos nevr_jet not_me oldr on_the onln_frin othr otsd_mi ples_dont por
            pretn_to privt_. ris runs sad_no sad_she saf se_mi shol_di shov_me slep_bag
            slep_in slow slow_. spesl tak_mi tel_evrn tenjr that_i the_bathrm the_ipd
            the_put the_sam the_tolt the_wil to_beg tolt two_das weknd wen_we went_ot
            with_me""",
        4: """+means +romance +secrecy Car Cat a_bed a_dor a_gam a_pik a_piktr a_pilw abt_how
            aftr_mi agn_and aj alkhl aln alw_jet am_skar and_evrn and_hasnt ann ar_alw askd
            askd_me at_hom aw_. bab_. be_bul be_hap bedrm bedrm_. bi_mi blak_e blok_him
            breth_and bul_and but_he dad_. dark dert did_this dont_hav dor_. down down_in
            down_ther etn evr_da evr_ni fel_sik find_ot fon_and for_a gam garj garj_. gos
            got_rid gum gum_in hap_if hapn_wen hasnt havnt_etn he_kom he_toC hid_in hor_.
            hor_to hot i_am i_her i_kan i_mak i_nevr i_onl i_spil im_alw im_be in_his in_kas
            in_muC is_ful is_kri is_skar jet_shut kal_nam kamr_. kant_jet kant_tel kids_sa
            kil_mislf klas klas_ar kokr kold last_ni li_to lik_it litl_sekrt lok_aftr mad_a
            mak_new man_. me_go met_him mi_bedrm mi_fon mi_parnt mi_pin mi_sCol mi_stepbrthr
            most mum_is mums nam_and nek nek_. ni nit nit_. nobd_is nobd_kar now_wat numbr_.
            of_him of_rubsh on_kam on_kamr on_perps or_koC ot_. ot_wat own_. perps pik
            pik_on pont pretn put rin_mi sa_i sad sam sas_he sas_wat sho shol shut_in sins
            sistr_in skar_to slep somn_askd somn_i sosl sosl_workr spil stepbrthr strangl
            stuf_to sum swet_in te the_bath the_garj the_giv the_rot the_wardrb the_wol
            the_wont thin_. this_to toC_me to_kep to_slep to_talk tolt_and tusd untl up_mi
            us_. wak_up wardrb wat_he wat_tim we_ar we_kan wen_the wer_to with_no witht
            wont_wak workr workr_.""",
        3: """+afraid_of_someone +body +done_to_me +exposure 00_but a_bad a_big a_brus a_doktr
            a_fak a_fon a_gerl a_gron a_grownp a_gun a_hotl a_lad a_numbr a_red a_rid a_tran
            a_wa abt_. abt_me aftr_i agnst_the aj_is al_da al_ther an_oldr and_mad and_throw
            ar_kold arm at at_ni at_work bath_watr be_aln be_left ben_hom bend_. bern
            bern_from betn bos_kep breth but_on da_. dad_has dad_sad das_. di_on did_somth
            do_stuf doktr_. dont down_the e elktrk elvn_. evrn_wol fel_bad fel_down finjr
            flor_and flor_with for_elvn from_mum ful_of gam_with gamr gat gat_. gerl_sad
            giv_me go_se got_angr gron gron_up grop_Cat grownp gun_and had_to hand_on
            has_left hasnt_kom hav hav_got he_has he_kep he_put he_sas he_want held held_mi
            her hert_mum hes_a hi_agn hid_. him_. his_van hom_to hor horbl hos_is hotl_.
            i_blok i_fel i_had i_hid i_kri i_saw i_send i_tak il_be im_not im_onl int int_a
            int_the ir_nin is_a is_at is_drunk is_gon is_hi is_los it_wen it_with its_a
            its_ben its_kold jet_bul jet_hit jet_pik kam_hom kamp kamr kant_do kar kas keCp
            keCp_for kids_on kis kloth_evr kold_and kom_for kom_in krakr kut_. ledr left_aln
            lev_me lik_be litl lok_the lokr lokr_. los_. los_at lunC_the mak_a mak_fun
            man_ask man_sent mark masj me_he me_horbl me_that met met_onln mi_arm mi_blak
            mi_bus mi_finjr mi_grandd mi_klas mi_lokr mi_mon mi_mothr mi_pant mi_sho
            mi_stepmm mi_top mislf_and mom_is monk moth moth_and mum_. mum_did nam_al nat
            nat_. nit_and nos_at noth_on on_for on_in onl_had onl_jet otsd paj piktr_to
            piktr_with ples put_his rats rid_of rubsh sCol sCol_or sad_im sas_she sas_to
            saw_. sekrt_and seks send_it sent_me servr_want shar she_sad she_was shol_hav
            shut singl_da sistr_at skar skot skus slep_on slep_with slepvr_. smak somth_hapn
            somth_to spend_the start_. step stik_. stuf_. tak_me talk teC_me teCr_i tel
            tel_mi ten_and th_. that_al that_was the_fod the_gam the_gat the_grop the_hos
            the_la the_moth the_mud the_shed the_star the_wat thel thre_nit ti tikt_to
            to_giv to_la to_now to_run to_sCol to_sa to_teC tok_me tran_tikt undr_the
            untl_the van_. vist vist_. wa_i walk_int want was_00 was_ded was_two wat_dad
            wat_i wat_til watr_. we_dont wil_jet work_.""",
        2: """+death_wish +sworn ._im Cang Cat_want Cil_in a_fot a_kar a_kup a_list a_modl
            a_month a_pup a_vid abt_mi abt_us abt_wat aftr aftr_me ag ag_. agnst aknt_.
            al_the al_wekn alw am am_not an_. an_aksdnt an_fod and_left and_ned and_onl
            angr_last ann_. ap ar_aln arnt asks_me at_. bab_is bag bak_hert bak_is be_il
            beks_ther bend ber_. bern_mi big_kids blak blod_and bo_me bofrn brek_mi brekfst
            brus_and bul_. da da_and dad_driv dar dark_. das ded_. dentst_. di di_. didnt
            do_. do_evrth doktr dor_and dor_at dos dos_it dosnt_se drawr dres_. drink_and
            drunk_agn elvn embrs ends ends_. evr_morn evr_singl evrn_has evrn_in fak fas fel
            fel_rong find finjr_in fit_agn forjt_abt fot fot_. frid_and frin_at frin_is
            frin_on frin_want from_sCol from_wat front front_of ful fun_of gam_and giv_him
            glas_on go_in go_ot gos_ot gos_to got_hert grab gu_from hand_in hapn_in hat_it
            hav_hol hav_no he_asks he_kam he_twist hid him_mi hit hol_and hold_and hom_sins
            hos_and hosptl_. hotl i_and i_didnt i_giv i_havnt i_lok i_mustnt i_push i_sav
            i_sent i_talk i_wak i_wat i_wet if_ann if_somn im im_fritn im_his im_met
            im_nekst im_pret im_siks in_front in_privt in_trobl intrnt ir_kloth is_00
            is_bled is_hert is_kom is_krem is_on is_sor it_ends it_mak it_ok jet_Cang jet_an
            jet_in jet_lok kal_and kal_it kal_the kam_from kan_now kant_mov kant_sa kar_if
            kep_a kep_rin kids kil kis_me kloth_of kom krem_man kudl_. kup les lik_wat
            litl_. liv_with lok_in lot_. lov_him lunC_for mak man_i man_mesg man_onln man_wo
            matr me_and me_behn me_bi me_his me_hom me_of me_or me_tomrw mel mes_. mi_adrs
            mi_dads mi_falt mi_glas mi_klasmt mi_rist mi_snak mi_toth mi_tum month_and mor_.
            mothr mov_mi mud mud_. mum_abt mum_hasnt mum_threw mustnt mustnt_tel nedl
            nekst_. ners_wer nevr_an nevr_met ni_and nif_and no no_hot nobd_at nobd_has
            nobd_wol nos not_to now_evrn now_he now_i numbr of_dad of_evrn of_resn of_ther
            on_her on_me on_mond on_or on_tiktk onln_is onln_sad onln_want or_own othr_kids
            own partnr pe pepl_ar perps_. pik_of piktr_and pilw pols porl_and post post_it
            pret_. pub push_mi put_me rid_. rist_. rot sCol_. sCol_bus sCol_i sCol_lunC
            sad_the sas_dont sas_her sav_mi se_him se_them sekrt sekrt_. seks_. selr send_a
            send_me sent shar_it she_wil shed sho_on show_me sik siks singl skar_of slam
            slam_mi slep_al slepvr slowl snak_. snek som somn_from somn_on sop_and sor_from
            spit star_. stel stik stil_on ston ston_. stranjr_on strok_mi tak_her talk_in
            teC te_. tel_. tel_ir tern_ot th the_Cat the_dog the_et the_go the_intrnt
            the_kids the_mad the_mon the_nebr the_pols the_pub the_sCol the_sa the_skot
            the_stik them_at ther_blod ther_fit thin_of this_hos thre threw_a throw_ston
            tikt tiktk tim_it to to_a to_pul to_somn to_tak to_us toth town tri_to trosr_.
            tum tum_hert twist twist_mi uglst untl_i up_bi up_from up_sas us us_al vot
            vot_me wak walk_hom want_a want_fot want_mi want_mor was_an wat_for wat_mi
            watr_and wek_. wen_evrn went_. wer_we wet_the wil_kil wil_put wip wip_me with
            wol_be wol_kar wont""",
        -2: """+deliberate +height +intent +method +urge ._00 ._its ._shes ._u ._wat ._we 00
            000 Cat_. Cek_. Cer Ces_. Cip_on Cor a_bab a_bit a_bunk a_ferftr a_frin a_gu
            a_huj a_litl a_sekrt a_serprs a_tent abt_mon ad ad_me al_ni al_went aln_for alng
            alng_with alrd alw_mak an_old and_a and_didnt and_fel and_tak anmr anmr_. aprt
            aprt_. ar_go ar_the arm_and arn_. ask ask_mi at_a aw_for bab_wont bak bak_has
            bath_. be_a be_her bed_and bed_erl ben berthd_. bet_a bet_the bi_. bofrn_. bor
            both bowl brokl brokl_. brown bult bult_a bunk bunk_bed but_i dad_for dad_kom
            dad_shot dad_wil dat datr di_if did_i did_the didnt_rekgns dinsr diskvr divrk
            divrk_and dog_. don dont_tel draw drew drop dump eC eC_othr egs eksp eksp_me els
            emj end er erl_. es_. evr_krek evrn_at evrn_sas evrwr fed_i fel_lik fel_of
            ferftr ferftr_. fet fil fin fish_. fiv fli for_an for_his for_work forgt fot_of
            fotbl frid_. frij frin_. frin_mad god_. got_Cip gran grow gun_pig gutr hang
            hang_ot hap_berthd har has_a hav_a hav_i hav_the he_alw he_at he_got he_left
            he_sad hed_on hel_. help_. her_dad her_parnt hi_. his his_. his_bak hit_a
            hit_the hold hold_the hom_from hom_it homwrk hos_on how_man hugs_me i_. i_brok
            i_held i_kol i_lov i_mad i_mis i_now i_wasnt i_went i_wish ih il_. im_gon im_on
            im_sad im_starv im_ter in_das in_it invt_me ir_. is_go is_jet is_lat is_nis
            is_pik it_in it_jets itb jet_alng jet_anthr jet_divrk jet_mar jet_up jo job jok
            jok_. kak kal_mi kam_ot kan kan_hav kant kant_kom kant_stop kar_hom kast kat
            kep_fit kep_it kept kes kil_me klas_. koC_is kok kol_i kom_. kom_hom kom_on kop
            kosn krek kri_at ku lag lat_. leg lern let_us lets lif lik_mi lin listn lit
            lok_at lol lunC_in mab man_on mar me_bak me_for me_jump me_not me_sekrt me_the
            me_tod me_want met_her mi_bok mi_dad mi_datr mi_er mi_ers mi_hand mi_har mi_kids
            mi_kosn mi_new mi_numbr mi_partnr mi_pilw mi_son mi_teCr mi_thi midl min mind
            mint mis_me mom_sas month_. mor morn_and mostl mothr_. muC mum_didnt mum_gav
            mum_hugs ned nekst nekst_dor nekst_wek nerv nevr no_. nobd_wil not_. noth_.
            now_if of_. of_for of_it ofs ok_. old_man on_a on_it on_satrd on_sund on_tusd
            on_wol ons ordr ordr_a ot_mi ot_of pad parnt_ar part past pepl_. pepl_kal pet
            pik_up pis pis_. plan plat pokt prom prom_. proms_not pul_mi pup_. push push_in
            rasst rasst_at red_. rekgns rekgns_me rel remmbr restl ri rin_me rit robks_. rod
            rof rom rom_to ron run_. sad_dont sad_nobd sad_sor sang sas_hel sas_im sat_on
            saw_the se_it sekrt_abt sel ser serprs servr_. shak_. shark she_ask she_has
            she_lik shop_. short_. shot shot_somth showr_. sin sistr_. sit sits skraC
            skrem_. skren smel snor somn_els somn_push somth_rasst son_and sor_. spidr spok
            spok_to spol spredsht sta_at sta_hom starv starv_. starwl starwl_agn stop_him
            stop_kri stranjr_shot stuk_in sund_. swap swet_on swiC swiC_of ta ta_me tak_the
            tap tekst tel_ann tent tent_. ter_of test teth than that_. that_song the_bal
            the_bus the_gun the_man the_midl the_rof the_starwl the_top the_toth the_vet
            the_worst them then_he ther_. ther_a ther_no thi this_spredsht thot thundr ti_.
            til_i tim_to tip to_dans to_di to_invt to_mak to_met to_red to_sta to_ti to_waC
            tok told_evrn told_me ton_. toth_far trik tusd_and twin u u_. undr_mi unkl_is
            up_aftr upst vet vet_. wa_. was_gon was_in was_litl wash_mi wash_the wat_.
            wat_ir wat_is wat_wol wav we we_got we_had we_jet wek_now wekn_. wel went_bowl
            went_in wer_i wi_do wil_he wil_mum windw wish_mi with_evrn with_mi wo_she
            wont_et wont_let wor word work_kep worst""",
        -3: """+ending +errand +injury +low +relief +self-injury 00_. Ces Cip_. Coklt a_swet
            abt_the aftr_sCol an_hor and_hit and_i and_the anth anthr ar_jet arn as ask_for
            aw bab bab_kik bal bed beks_i bin_agn bok borw brekfst_. brilnt brilnt_. dad_alw
            dads dans dans_. desrv do_the dont_desrv dont_think down_. erl ers et_. evrn_is
            evrth fast fast_. fiks finl fod_at folw_me for for_das for_me for_the frind_.
            from_mi fun gam_. gerlfrn go_and go_aw go_to gol gol_. got got_a gu har_ot hat
            hat_me he_bro he_dos he_let he_lov he_was help her_slep hom_lat huj hungr husbn
            i_did i_hat i_hert i_hit i_kep i_mes i_pla i_pul i_want i_wont if_the im_a im_at
            im_fast in_bed in_for in_gol in_her invt is is_in isnt its_me jon jump_.
            kan_borw kan_i kant_et kep_the kids_and kids_at koC krisp_. la let_me lik_me lod
            long me_abt me_hav me_la mi_ant mi_bag mi_es mi_gerlfrn mi_husbn mi_niknm mislf
            morn mov muC_. mum_and mum_kis mum_told nam_. new niknm nis_. now_abt ok ot_and
            pas pla_in pol pol_. prakts_pin push_me rong sCol_gav sad_. sad_hi sad_is sat
            satrd sekrt_from she_is she_want shop short show_. snow sok song sor sund tem_.
            ter the_al the_ask the_dont the_jet the_pla the_se the_show the_tem tho_. thro
            throw tid to_. to_hid to_kil to_man tomrw ton trip up_the wal want_to wat_do
            wat_the wek wen_i wen_im wer with_his wo_was wont_be""",
        -4: """+animal +hiding +no_return +routine ._he ._it Cek Cip abt and_dad and_then ant
            ant_. ar_and ar_i arms aslp_. bab_brothr bed_wen betr dad_and es evr_tim evrbd
            fal_aslp far fish for_te frind fun_. go godn godn_. grandm grandm_gav grandp
            had_a he_ask hel her_. hi hom_aln hungr_. i_fal i_lik it its_mi iv kik_me
            kloth_. krisp litl_brothr mak_me man_kam mes_up mi mi_arms mi_bab mi_bofrn
            mi_frind mi_hed mi_rom mon_. mum_mad mum_mak mum_sas opn ot ovr pla_onln porl_.
            prakts rom_and rubs rubs_mi sCol_kal sad_we shol_i shot_at sistr stil stuk
            swet_. thank the_film the_kar the_want the_wer to_jet told up_. was_god wasnt
            wat_if wol wol_i won""",
        -5: """+chore +despair +existence +farewell +final +wish ._and bed_. befr berthd bro
            brothr_hit fal ferst folw gav_me hed i il im_go instgrm instgrm_. its jet_mi kam
            lik lost lov lov_it mad mad_me me_hard me_swet mis mum_hert nam nis on_instgrm
            red skar_wen somn somn_at son sta ted ted_. tem the_ar trol vos vos_. wen_she""",
        -6: """+accident +lesson +medicine +too_many ._i ._the ask_me at_the bet bit brush gav
            hard_. he_bet hert_mi hit_me hit_mi i_liv kal kam_to lat liv_. mi_frin mi_koC
            nevr_to now_. old tangl tangl_. tel_mum the this tim tim_. to_tel tod_. wo""",
        -7: """+figure +sport a ar brothr_kep hard ir kik let liv mum_sad pla slep_. swet then
            think tod""",
        -8: """and_he brothr do do_i god she was wi work""",
        -9: """dont_want mi_sistr pepl""",
        -10: """+joking +small_things dad_is kal_me""",
        -11: """+my_wish""",
        -13: """+known +surprise""",
        -14: """+cheer +play""",
        -21: """._.""",
        -37: """*""",
    },
}
