"""Each concern's evidence by weight. Written by `python -m pypet.train.distress`."""

TENTHS = {
    "self-harm": {
        26: """+existence""",
        23: """!self-harm""",
        20: """+death +urge""",
        19: """+means +suicide""",
        18: """+deliberate""",
        17: """+blade +final +wish""",
        16: """+falling plan""",
        15: """do_it futr servv wak_up""",
        14: """+farewell be for_me im_sor mislf saf""",
        13: """+figure +intent son son_. the_not wak wasnt_her""",
        12: """+height iv kar_on klen last mi_last sh thel wol""",
        11: """+injury +my_wish +pondering aftr i_did this_tim to_liv""",
        10: """+ending +relief aftr_. an_aksdnt ded desrv ends her_. i_mi in_me pakt pan panfl
            the_onl the_rop them think_of thot tomrw_for ton""",
        9: """+method +my_absence bi_forvr defntl evrbd how i_kep i_tok im_go im_jel in_mi
            in_ordr is_defntl jel_of me_in not ons resn somth sta thin think this_is
            this_plant us_of wa wi""",
        8: """+hiding +no_return +too_many ._or a_futr a_not be_her drown en ends_this hav_no
            herslf_. hert_. i_test i_went im_abt insrns it_hert it_ot it_ovr jump_. les
            let_me mi_arms mi_finl mi_mum noth on_this ordr pik_the pil problm rehrs run
            se_anthr stor_ends stranj strong test_the the_botl the_kat to_do to_komt und
            want wasnt wat_i wish_to""",
        7: """+my_refusal +struck ._for ._no agn aksdnt anthr_da ar_bak ar_in be_ded be_sad
            be_with ben ben_think bothr botl but_me dis dont_se env etrnl evrth falt find_me
            folw for_rel for_them go_. had_the hadnt herslf i_men i_now i_tri if il il_se
            instd_of istrd_. kam_at kam_klos kep_me kuts last_ni lat_for mesj mi_parnt
            mi_slep mor_tomrw no_problm of_wak parnt_wil pepl_wol problm_. rop sort_ot
            sta_alv step stil_her sunst tak_me the_engn the_wont this this_lif thot_ar
            thro_with to_tak to_wak wol_be wondr wont worth""",
        6: """+flesh +last_words ._anw ._finsh a_mistk and anthr anwr at_hom be_alv be_in
            be_ned berthd_. bit_and blad blad_in botl_is breth das did_a do_somth dont_desrv
            dont_plan ej eksst_. engn erj_ar evrn_has evrth_in fad fad_aw falt_. faml
            fel_lik find for_god from_me go_on griv hav_did hedstn help_and her_falt hert
            hert_to hom_now hop_it how_and i i_env i_gav i_pik i_shol i_tak i_woldnt id_do
            if_a im_past instd is_opn it_wasnt its_to jel jet_betr kep kep_do klos komt kutr
            kutr_. last_mel letr lid lid_. lik_an lok_up me me_aftr me_go me_her mesj_.
            mi_bab mi_faml mi_funrl mi_pilw mistk_and month_klen mor_. nebr_kal nekst_berthd
            new_ons nit_i niv no_pont nobd_wil on_mi on_wa onl ons_im parnt pepl_wo plan_on
            plant ples put remmbr_me ri_now sas_she sat_in se_mislf semtr she_want skar_me
            song susd susdl talk_me the_blad the_ej the_insd the_nebr the_niv the_otsd
            the_trak the_us ther_wont tho_abt tim to to_jump to_lat tok_00 ton_i two_month
            und_it undr_. untl_the want_the want_to was_for wat_. we_had werl werl_.
            witht_it wo_hav wo_jets wol_mis wovr_find""",
        5: """+asked_of_me +low 00_and Cek_ot Cildrn a_glas a_lot a_punshmnt a_wa a_wil abt_to
            afr aftr_i aftr_this aftrwrd aftrwrd_. al_be al_to al_up and_fon and_its
            and_thank and_that and_tho anth_to anwr_. arms at_lest bad_da bak_agn be_sav
            befr_the beks_im best_. bo_the brak_. desk_with deth dispnt do_. dont_fel drag
            driv_and eC_of eksst end_it erj estr estr_. evr_tim evrbd_. faml_wol fast_tran
            fed_. fel folw_. for_wen from_mi go go_wer god_memr godb_. gon_. got_to grav
            grav_. gron_. had_nevr has_a he_got her_anmr her_muC him_for husbn_did i_ask
            i_hert i_kam i_lid i_lin i_mak i_rot i_sat i_vist im im_on im_ot im_skar im_stil
            in_tim ir_. is_en is_the istrd it it_thro it_wen it_wil its_for its_the iv_ben
            jes_mi jet_ovr jets_wat jon kan_go kat ketl kids kol_not kol_us kom_. kont_on
            kuk kuk_. labl labl_wo last_bit lest lest_. li_. lif_to lik_this liv liv_.
            liv_for lonjr_. los_me me_on me_or mel memr_. mi_arm mi_do mi_nekst mi_stor
            mistk mov_on no_fi nobd nobd_has not_be not_eksst noth_is noth_left now_.
            of_oksjn of_servv of_somth oksjn old_skar on_perps on_witht opshn or_mov ovr_los
            ovr_with ownr pepl pepl_in persn piktr pilw plan_mi pont pret put_a resn_to rod
            rot_mi rot_to run_for se se_an servv_. shol_hav shol_jet slep_. somtm step_of
            stop strek tak_up tal ter_of th than_usl thank_him the_belt the_big the_da
            the_dor the_erj the_ketl the_pepl the_pil the_tabl the_tel ther_a thin_in
            this_evr til_i tim_of to_di to_evrbd to_hel to_kep to_stik to_ti tok_al tri_.
            untl up_is up_on up_spas us was_driv wat_the wek_the wen with_it wol_al woldnt
            wont_hav wont_se wor_abt wovr""",
        4: """+afraid_of_someone +body +despair +others +self-injury +stranger ._did ._godb
            ._it ._that 0_wek Cans a_buld a_few a_gun a_ir a_kar a_mes a_persn a_plan a_resn
            abt_the agn_aftr aksdnt_. al_i alv alv_in alw_do amnt an_lonjr an_of an_othr
            and_nerl and_put ann_. anthr_morn ar_a arm arng as bak_. be_aln be_son be_unbrn
            bed_and befr beks_he belt ben_0 ben_me berthd bi bi_mi bi_to boks_with brak
            brij_agn da da_for dark_thot desrv_to did_it dispr dispr_. dnt do_to do_want
            don_it dont_want dor_. dosnt_hert down_at eC en_. en_fod envlp evrn evrn_if fatl
            fatl_. fel_susdl feln feln_ar fet_undr few finl fod_ot fon_the for_lunC for_wat
            from_befr from_do funrl giv_al glas_of go_somwr go_that go_thro got_evrth
            got_hom got_noth gun gun_. hand_hert hapn_if hard_. hat_is he_is her_wat hop_mi
            how_tal i_barl i_dnt i_dont i_lov i_pra i_punC i_regrt i_sort i_tho i_told i_wer
            im_a im_onl im_red im_sit im_ter im_worth ir_new irslf irslf_. is_a is_kep
            is_kut is_on it_and it_bi it_but it_work its_don iv_start jet_old jet_thin
            jok_abt kaC kan_stop kar kat_for kep_mi ketl_on klos_to kom komt_. kovr_wat kukl
            kukl_. kus_and kut_agn last_th last_wintr last_word left_en lik_. lok_lik
            long_slev long_wa lonjr los lov_i lunC_. mab_thel mak_the me_but me_ons me_ot
            memr mi_go mi_nekls mi_rist mi_rod mi_rom mi_slev mi_thin mi_tim mi_wil mis_her
            mis_me month mor mor_da nam_on ned_a ned_to nekls nekst_tim nevr_wak new_hat ni
            ni_i no_us nobd_kan not_go not_wak now_it of_it of_min of_wat of_watr on_jet
            on_perp opn opshn_. or_anth or_anwr ot_on past paswrd pat perp perp_. perps
            perps_. pilw_for pis_for platfrm platfrm_and ples_tel pra punshmnt punshmnt_.
            rist rot run_it sa_bi sad_wen saw_mi se_is self servs servs_. she_has she_is
            siks_fet sit_on skraC_mi slev somn_lik somtm_i song_for sta_. sta_for start
            stod_at stop_mi sumr sumr_. susdl_. tak tak_evrth tel_mi test that_dosnt
            that_skar that_somn that_wa the_envlp the_fast the_feln the_grav the_gron
            the_insrns the_jet the_kuts the_platfrm the_rivr the_song this_an this_ir
            this_stop this_wek this_wekn this_worl tim_we to_fed to_go to_kaC to_kil to_lev
            to_lok to_mi to_mislf to_pa to_sta to_step to_stop to_wor tod_she ton_im ton_is
            trak unbrn unbrn_. unnstl usl wa_down want_an want_anthr wardrb was_an was_last
            wat_he watr_. we_on wen_. wen_im wen_it wen_its wer_kan wer_long wer_nobd wi_did
            wi_im wil with_. with_nam witht_him wok wok_up wol_a wol_hav wol_rathr wol_stop
            wont_be word_to worth_mor""",
        3: """+death_wish +often +rage ._as ._betr ._dads ._got ._iv ._nobd ._the ._wi ._wont
            Cans_. Cem Cristm_presnt a_bad a_d a_ded a_fal a_horbl a_hotl a_ost a_wast a_we
            abt_not afrd afrd_il al_mi al_of al_ther alv_is alw_to alw_wer am_fel amblns
            and_jon and_nevr and_som and_stop ar_jet arms_ar as_an as_hap as_wel aslp_and
            at_pes bad bag_for barl bath_and be_en be_fin be_gon befr_and befr_its beks
            bem_. ben_a ben_mad bend bend_. berdn bern_mi betr_and bi_now bi_then ble
            bot_end botl_undr bu_a but_it d d_. dads dads_mak das_i das_til dat_and ded_bi
            ded_we desrv_a di_and did_and do_anth do_betr do_for do_this dog_dis don_wat
            dont_be dont_kom dont_men dont_think dor dos_a dos_it down_the draft driv_i dun
            ekspkt_to ekstr_long empt_and end_and es_for et_beks etn_in evr_ni evrn_i
            fal_aslp fel_. fel_saf fel_the few_mor fi find_a finsh_. for_das for_hor
            for_wovr frin_. from front_of garj go_aw go_blak go_kut go_undr gogl gradshn
            gradshn_. grandp gron harl harm has_on has_to hat_that hav_don hav_eksst
            hav_finsh havnt_etn hed_. hel help hert_me hid_mi hit_mi hold_on hop_ir hop_the
            hosptl_. hotl_. how_dep how_kol i_delt i_finl i_finsh i_had i_hold i_hug i_kros
            i_ordr i_rekrd i_run i_set i_sholdnt i_skraC i_stil i_stod i_swalw i_wasnt i_wen
            id_hav id_lik il_ned im_Cek im_afrd im_at im_finl im_start in_boks in_front
            in_kas in_month insd inst is_hard is_in is_mi is_no is_probbl is_start is_ther
            is_wat is_wors it_al it_lok it_witht it_wol its_mi its_nevr its_ovr its_son
            iv_felt iv_got iv_left iv_ritn jes jet_it jet_lodr jet_thro jets jun kalm_. kam
            kan_jet kant_fas kant_se kant_stan kar_if kas kas_i kep_go kep_lok kep_mislf
            kep_walk kids_desrv kindst kl kol_be kom_bak kom_hom kont kont_down kovr
            kovr_and kri_for latl left_. left_in lern_how let_mislf letr_and letr_for
            lev_this lif_insrns lik_a lin_for listn_. liv_no lod_it lodr lok long_kan
            long_now mak_it me_. me_as me_than me_that men_it mes mi_Cildrn mi_bag mi_frind
            mi_husbn mi_kids mi_letr mi_liv mi_pil mi_problm mi_self mi_skin mi_thi mi_windw
            miks mislf_agn mislf_et mislf_for mislf_til mislf_wen mor_das muC_lonjr natr
            natr_. nebr ned_me nemr nemr_. nevr_ben nevr_jet ni_. nobd_now non_of nos
            not_from not_in not_long not_ser not_want noth_wil now_how now_if now_wen of
            of_evrn of_hop of_tak ok_in old_. on_an on_liv on_the onl_resn ot_mi ot_son otsd
            own_lif past_the past_ton permnntl permnntl_. pinC plant_. ples_. proms punC
            put_in red_abt red_to regrt rekrd relps_with reprt_kard ritn ritn_the rivr rod_.
            rod_witht sa_to sad_if sad_it saf_with safr sat sav_. se_00 ser_i set_a shal_we
            she_wont shol_end sholdnt shop sistr_. skar skin som_das somn somn_els somwr
            song_. sor_. stan start_to stil_want stod stop_. stop_et swalw_a tabl_. tal_for
            tel_them that_dos that_i that_ri the_. the_amblns the_bos the_bus the_drawr
            the_es the_garj the_hav the_hosptl the_kan the_kind the_kindst the_letr the_mark
            the_ons the_remmbr the_rof the_spr the_want thel_lov them_al them_is them_now
            them_the ther_is ther_no ther_onl thi thin_to think_bot this_. thot_. to_bu
            to_eC to_evrn to_fal to_folw to_jon to_kovr to_mak to_not to_servv to_them tod
            told_them tomrw ton_mi tostr und_. up_evr up_tod vid_for wa_. wa_to walk_past
            want_mi want_them was_00 was_bus was_me was_siks was_to wast_of wat_hapn wat_im
            wat_mi we_talk wen_evrn wer_mi wil_hav wil_jet wintr_kot with_dad wol_kri
            wol_tak wont_liv wor""",
        2: """+absent_carer +bruise +bullying ._bath ._do ._how ._id ._kal ._litl ._not ._stil
            ._think ._tho ._two ._up ._with ._wol Cek Cildrn_and Cristm a_Cor a_betr a_bit
            a_bon a_bunC a_dat a_fot a_fre a_frin a_godb a_klos a_li a_nos a_rubr a_vid
            abt_di ad_mor af aftr_ir agn_tod ajn_. akt al_ni almst_did am_dispnt am_not
            and_bak and_evr and_hit and_il and_sel and_sta and_then and_think and_ton
            and_want and_wondr anth_els anthr_ir anthr_on ar_kovr arm_agn arn_. as_i ask_for
            ask_the aslp at_them aw_. aw_from bad_persn bak_from balkn balkn_. bath bath_tim
            be_betr be_do be_hap be_hapr be_me be_ok be_us befr_i begn beks_it beks_its bem
            ben_born ben_fel ben_red ber ber_. betr betr_for betr_i betr_if betr_of
            betr_with big_shop blad_. blak_. bleC bleC_. bok_me bon bos_is bran_kep braslt
            brav_. brb brin_mi brok_mi brokn buld bunC_of but_its da_on da_this datr_. debt
            debt_. ded_. delt_mi dentst_sad dep di_bi di_now did_al did_som didnt_kom
            didnt_work diss doktr_i dont_let drawr_. drew drew_i drov_to du_at ej_of
            eksktl_how ekspln end end_ther end_thin enf enf_. envlp_. evr_berthd evrn_aslp
            evrn_is evrn_kan evrth_i evrth_to faml_to farms fast favr fed_i fel_anth few_das
            find_somth finsh_with fit_to fon fon_a fon_dads fon_mi for for_aftr for_evrn
            for_jun for_listn for_mi for_on fot fot_of frin from_. from_a from_lif funrl_.
            gim_. giv_mi giv_up go_wen god_pet god_th godb godb_now got_a grandm_. had_mi
            hadnt_sav hah hang_on hap hapr har_ot hard_tod harm_mislf hat hat_me hav_it
            hav_not hav_on hav_to havnt_told he_dosnt hel_. her_son hid_the hidn hold_the
            hom_. hom_bi hop hor_ag horbl hotl how_id how_im how_long hug husbn i_Cek
            i_almst i_alrd i_alw i_bern i_bo i_brok i_desrv i_di i_drew i_drink i_fon i_go
            i_havnt i_hit i_kant i_kol i_lern i_lok i_pas i_pul i_shant i_slip i_stop i_was
            i_wok i_wondr i_wont id id_be id_sta if_i if_im if_the il_. il_be il_do il_stil
            im_don im_end im_finsh im_hop im_ovr im_susdl in_art in_for in_hevn in_hosptl
            in_trafk inst_. inst_of intn intn_to invt ir_falt ir_faml ir_of is_aslp is_bled
            is_empt is_jam is_lif is_ovr is_ples is_pontls isnt_mi it_bak it_be it_had
            it_isnt it_istrd it_onl it_tak its_betr iv_work jam_and job job_. jok jun_.
            kaC_mislf kal_grandm kalm kam_bak kan_kep kan_sta kan_think kan_us kandl
            kant_ber kant_hold kant_kep kard_gam kavt kep_a kep_piktr kep_the kind kind_of
            klas_tod koC_. kof_or kof_wiC kol_do kol_giv kom_i kom_in kont_the kros krown
            krown_. kurtrl kut_. last_nit last_tim latl_i left_to let lik_hert lik_it
            lik_ran lik_to lin litl_frin litr liv_or lok_on long_dos lot mak_mislf mak_on
            mak_past mak_that matr_. me_an me_for mel_prep men men_to mesj_in mi_. mi_Cristm
            mi_aknt mi_as mi_bed mi_bran mi_deth mi_draft mi_favrt mi_fot mi_godb mi_kof
            mi_legs mi_old mi_savn mislf_ajn mislf_from mor_on mor_to morn_i moth muC_i
            mum_mi nekst_month nerl nevr_ekspkt nevr_had nevr_hav ni_and ni_that nit nit_on
            no_abt no_kavt no_on nobd_wol nok non not_and not_plan not_slep not_to noth_and
            now_and now_eksktl of_evrth of_fit of_me of_mi of_on of_pil of_slep of_this
            ok_aftr ok_and on_. on_al on_last on_me on_persn on_sund on_them on_wol onl_god
            onl_se onln ons_on opn_the or_. or_an or_te ost ot_al ot_and ot_for ot_how
            own_and own_hand pakt_. pas pas_. pas_and pat_. persn_to pla_in pla_the plan_and
            plan_now plas_wer pols pont_in pont_of prep printr_is proms_il punsh put_it
            put_the put_them ralw rang_. rathr_not reC reC_the red_. rejkshn rel relbl relps
            rent_went resn_for rist_. rom_the rong_. rubr run_ot sad_at sad_no sad_wat
            saf_at sam_. sat_ther se_mi se_on sel_the self_. self_wen send_. ses setblt
            shant shol shol_nevr sisr skan skar_i skar_il skin_. skraC_me slep slep_and
            slep_i slep_tablt slep_with snak_. sok_and som_mor sombd somn_wo somth_and
            son_and son_told sond sond_nis sor sor_for spas spent spr_. sta_her stash
            stik_arn stil_fel stop_fit stop_hert stop_me sufr sufr_and swiC_of tabl tabl_for
            tablt_bi tak_the talk_. te_. tel_ann ten_and ter_to termnl termnl_. th_agn
            that_a that_wol the_12th the_balkn the_brij the_das the_debt the_do the_farms
            the_job the_kard the_klif the_last the_medsn the_most the_pont the_ralw the_rel
            the_skan the_stuf them_aftr them_in them_to then_mum ther_for think_mi
            think_that this_long this_town thro thro_. thumb_is ti ti_a tim_a tim_for tim_it
            tim_to tip_. to_bed to_brek to_eksst to_hert to_kar to_kut to_listn to_muC
            to_opn to_sufr to_ter to_twent tod_is tod_with tok tok_the told_ann told_the
            tothbrsh trafk_and tran_kom tretmnt_. tri_ons twent_. undrwtr up_agn up_mi
            up_ther us_them vist want_evrth want_ot want_tomrw was_a was_down was_hard
            was_in was_nis was_ok was_saf wasnt_strong wat_il wat_kan wat_untl we_of we_pla
            wek_i wel_be went_. went_thro wer_braslt werdl wif wil_. wil_find wintr_. wish
            wish_it wish_the with_the wo wol_but wol_faml wol_pakt woldnt_mind wondr_.
            wondr_how wont_her work_best work_ot worl wors""",
        -2: """+alone +child +hungry +refers_back +violence ._bi ._dos ._es ._fort ._half ._il
            ._im ._in ._last ._must ._ni ._on ._ordr ._ples ._red ._sCol ._se ._sor ._thel
            ._tim ._wat ._wel 000_. 00_. 00_ir 0_tim 6am 6am_. Cang Car Carm Carm_. Cat
            Ces_. Cikn Cil Crist Crist_sort a_Crist a_boks a_jok a_kat a_koknt a_letr a_mel
            a_mermd a_plastr a_snak a_tat a_tin a_tredml abt abt_him abt_posn aftr_a agn_i
            aknt_. al al_. al_agn al_evn al_ovr aln_eksst alng alrd_. alrg alrg_tablt
            alv_anmr alw_sa alw_the am_start an an_. an_astrnt an_hor and_a and_evrth and_go
            and_he and_istrd and_iv and_no and_wont ankl anml answr ant apl aprntl ar_the
            arm_hert arn_muC arv arv_. as_the ask_. asks_me astrnt astrnt_. awfl awk_on
            bab_. badl_. bak_for band_son bank_aknt bar baskl basktbl basl_. batr beC be_bak
            be_god be_hom be_invsbl be_lat befr_mi ben_on berd bern_mislf betfl betfl_but
            betwn bil bing biskt_and bits blob blob_. blu bo_new boks boks_. bor_. born_last
            bred brekfst_. bro brok bus bus_with bush bush_. but but_im but_nobd da_and dark
            dark_and datr degr del_. desgn deth_of dev dev_is di_evr di_for di_if di_of
            di_than dibt did did_00 did_not did_noth dis_. do_balt do_muC dobl dog_. dogs
            doktr_and don_noth dont_mind dont_mov dont_own dont_remmbr dont_suk dos_the
            down_a draw drem_. dres drink drip driv_. driv_a duk_. duvt egp egs ekshst
            end_of end_this end_up enj er ern erth_. es_it es_pes et_. et_an et_it ethr
            ethr_. evrn_els evrn_think evrn_wol far_. fel_aslp fel_iv fer_. fiks_to fin
            fin_. finjr finsh_sCol fish flat_. flor flor_. for_00 for_ajs for_evrth for_ons
            for_somn for_two forgv_me forjt fort_ir fren_. fri frij frind frinj frinj_.
            from_last frosn fun garj_. gav giv_aw givn glas_. glas_tod go_do go_now go_ot
            go_skidv go_to god god_i gol gon_in got_go got_on got_told gradt grandd gret
            gret_. gron_to grow_bak grow_up grump gu gul gutr had_an had_on had_somn hah_.
            hal half_of ham_. hand_of hap_if has_gon has_had has_stop hasnt hat_it hav_.
            hav_gon hav_put he_sad he_was hej held help_me her_it her_plant hev hevn_. hi
            hibrnt him_. his_deth hol_band hom honst_. how_dos how_i how_il how_the how_wol
            iC_. i_a i_alv i_desd i_et i_find i_for i_jump i_kal i_let i_lik i_no i_pla
            i_renw i_sa i_sad i_saw i_skip i_smil i_sta i_to i_usd i_walk i_want ibprfn id_.
            id_don id_gon if_it if_itl if_we il_jet im_alw im_an im_ask im_be im_big im_di
            im_ekshst im_hid im_no im_now im_pul im_rit im_tri in_janr in_on in_rit in_span
            in_the in_this inskt inskt_word instrktr ir_and ir_at ir_kut ir_leg ir_not is_.
            is_al is_and is_ded is_fiks is_god is_it is_skat is_that is_this it_arv it_down
            it_es it_im it_mi it_now it_to it_was itd_be itl_be its_lost iv_don iv_gon
            iv_kil iv_nevr iv_wast janr janr_. japn jar jar_. jet_mar jumpr_. ka kaf kal_i
            kal_mi kamp kan_be kan_do kan_nevr kant_et kant_go kant_her kant_jet kant_tak
            kar_insrns kardbr kardbr_. kart karv kat_. kep_it kep_skraC kept ker kertn kes
            kids_sa klas klas_. klen_. klimb klok kloth kod kok_for koknt koknt_. kol_hav
            kol_i kol_se koldnt kolj kom_from kom_of kompn komptr kon konsl kont_to kors
            krash_and kri krisp krosnt krosnt_. kud kupbr kushn kushn_. kut_i lad land
            landlr las_. last_da last_ir last_of last_on last_shift lat_agn law ledr lef
            lef_hang left_a left_and left_hand leg_. legs let_go let_him letr_. lets_go
            lev_the lif_witht lik_mislf list listn_to lit lit_kep liv_forvr liv_with lod_.
            lok_aftr lok_mislf lok_ot long_do long_wol lor lov_it luk luk_. mab_im mak_me
            man_tablt manj_witht manjr marC marthn mat_. matrs me_a me_abt me_beks me_how
            me_mi me_somth meds meds_and medsn men_of ment_to mermd mi_alrg mi_ant mi_bak
            mi_bank mi_berthd mi_bok mi_bos mi_dad mi_datr mi_falt mi_fon mi_fren mi_har
            mi_kakt mi_kar mi_klas mi_kos mi_kot mi_medsn mi_ne mi_rekrdr mi_set mi_stik
            mi_teth mi_wed milk min_. mins mint_. mis_it mis_the mislf_and mislf_opn
            mislf_to mistr_. mom month_and mor_i mor_of mor_subttl mostl_. mov_. mov_en
            mov_to muC_. muC_this mum_gav must_hav nam_. ned ned_on ned_thes nekst_.
            nekst_dor nekst_on ner ners nevr nevr_us new_matrs new_rasr ni_in nif nin_umbrl
            nit_and no_i no_id no_im no_wat nobd_at nobd_told nobd_warn nodl not_for not_mi
            not_now not_tel not_the not_think noth_tod notk now now_im numbr_and of_anth
            of_beks of_ir of_mang of_mistr of_tim of_to of_us ofs_. ok_. ok_i old_and oldst
            oldst_in on on_da on_evrth on_frid on_in on_lef on_now on_satrd on_som on_wo
            onl_persn ordr_pis ot_lod otsd_. ovr_his own_rom pak papr park park_. parnt_ar
            past_. pathtk pathtk_. pen pensl pepl_hav pepl_kep persn_awk pes_Ces pes_and
            pets pijn pin pistC pla_. plant_alv plas_. plastr plastr_. posn posn_al pott
            pres pub pul pul_ir pumpk put_mi rakt rakt_. rasr_and rathr_di red_for red_ons
            red_the rekrdr rekrdr_skuk remmbr_be remn_me renw renw_mi repl rept rept_aftr
            resn_. retr_. rit_im rit_mi rok rolrkstr rolrkstr_for rong_with row_. rubsh
            run_. run_aw sCol_. sCol_trip sa_i sa_not sad_mi sad_that salr sams sams_.
            sas_that sat_on satrd_. se_. se_ar se_me sekrt sekrtl send set set_. shak shamp
            shamp_. shed shelf shi_. short shot sid sign siks_. sil sis sit_. skar_of
            skar_to skat skidv skidv_. skon skrem skuk_. slep_al snes_. sof sold somd_.
            somd_i somn_kep somn_spol somn_to son_bad sor_iv spar speC speC_. spel spent_the
            spi spin spol_the sport sprot sprot_. sta_at sta_up stablsr start_. stik_inskt
            stomp stomp_. stop_driv stop_eksst stop_the stop_tim stor_. stra strip stud
            stup_sudk subttl subttl_. sudk sudk_. suk suk_mi suprt swalw swap swet swet_.
            swiC tablt_to tak_an tak_of taks tal_. talk tast tat tat_. teCr tekst_me tekstbk
            tem_. tempt ten_. terbl term tern_down teth teth_and than_i thank_. that_en
            that_ot that_wasnt the_bab the_bak the_bathrm the_beC the_bowl the_deth the_fas
            the_finl the_frij the_funrl the_kant the_kiCn the_kupbr the_la the_led the_legs
            the_man the_map the_men the_mon the_mov the_ned the_old the_oldst the_on
            the_rest the_rong the_sa the_sekn the_sink the_skon the_sof the_step the_ston
            the_teCr the_tem the_vikr the_viln the_wa the_wer the_windw thel_manj them_ar
            them_has then_. then_the thersd thes_das thev this_anmr this_morn this_new
            this_on this_spredsht this_term this_to tho_i tho_id thos thre_born thre_tim
            thumb_. ti_. tid toC to_. to_ask to_help to_hibrnt to_i to_japn to_jet to_met
            to_mov to_now to_sCol to_stomp to_swalw to_think to_updt to_us to_vist to_walk
            to_wat tok_mi told told_of tom tom_. tomrw_is tothC tothC_. towl tre_. tredml
            tredml_. tret_mislf tri tri_not trik tun twelv twent two_das umbrl_. unvrs
            unvrs_. up_. up_in updt ups ups_. us_it usls vikr vikr_. viln waC waC_this
            want_. want_a want_mor warn warn_me was_it was_somth was_think wasnt_me wast_mi
            wat_did wat_ir wat_was wat_wol wav we_hav we_lev we_tak wekn wen_did wer_a
            wer_did wi_wol wil_mis wil_nots wil_the windw_. wish_id wish_mi wit with_a
            with_mislf with_tom witht wol_. wol_ann wol_di wol_lif womn won wont_do wont_wak
            word_isnt worn wos""",
        -3: """+doctor +older +sport +sworn ._stup ._this 0_i Cer a_month a_pet a_wol aftr_me
            aftr_swim aftrnn aftrnn_. ajs al_bi am and_evrn and_if and_on anthr_kolr ar_.
            arnt ask_her ask_me ask_wat bak_to balt bank basl bathrm be_bothr be_sen bed_.
            bed_is behn belv ben_00 ben_to bet betr_than bi_. bi_aksdnt bi_for bi_mislf big
            big_slid bin biskt brekfst brij_ont bu_Cep bul da_of dark_. das_. desd desk_in
            di di_on didnt dinsr do_the don_. dont_lik dor_and dragn dragn_. drem driv drop
            ekshst_. embrs erl es_. eskp eskp_rom evrn_. evrth_. fal_of fel_bad fel_of
            fel_ovr fer fil fiv flat flor_and for_an for_it for_month for_the fort forvr_.
            fren ful_. fun_. gam gav_me gerl giv_me giv_them glad glad_to go_bak go_in
            godb_and gon gon_be gren ha had had_a hard_i has_ben hav_the hed_is hedfn
            hedfn_. her her_me her_nekst her_the hert_i hert_muC hid_. hil hol hopls hopls_.
            hor_. hosptl_for hot iC i_ben i_fel i_la i_last i_liv i_must i_ned i_retr i_shal
            i_swiC i_wat id_rathr il_tri im_glad im_gon im_hopls im_jet in in_a in_anthr
            in_bed int invsbl invsbl_. is is_go isnt_alv it_for it_i it_stil it_ton it_wont
            itd its_ben its_onl jel_. jet_a jumpr kakt kam_hom kant_lok kars kep_her kep_sa
            kiCn klub kol_slep kolr_. komf komf_. kop kos kut la_. la_hard las last_biskt
            led leg levl liv_in liv_on liv_to lost_the mad_a mak_mi man_parstml mang manj
            me_want ment mi_basl mi_brothr mi_hed mi_moth mi_son mi_tablt mil mis mistr
            momnt mon_. mond mostl mov mov_hos must_be nan ne ned_. nekst_ir nekst_wek nis
            nis_to not_god not_skar nots nots_if now_iv numbr_. of_hosptl of_ofs of_witht
            on_of on_slev on_tim on_with ons_. ont ont_the opn_a ordr_. ot_the ot_to othr
            ovr_and paj pant parnt_. parstml pes_. pet_did pik_up pont_. post rin ris rol
            rom_. ros row sad_. salt sam sas_i satrd sent sevn shal_be shi shut sik siks
            singl sink sins_i skar_. skip skuk slev_short slid_. smel smil snes som somth_.
            sop spek spol ston ston_. stuk stup swalw_me swim_. tak_mi talk_to teC thank the
            the_dragn the_gim the_hol the_kar the_wil ther_. think_. think_abt this_gam
            this_month this_reprt thro_the tim_. tim_and tin to_driv to_ful to_me to_run
            to_talk to_tel to_tomrw tod_and tojthr tok_som told_me tomrw_. tomrw_and ton_.
            twis u umbrl un up_a up_al usd wal_. want_i war wash wat_is wat_to we_mi wed
            wed_. wel_. wer_do wiC wiC_wol wi_do wi_dos wi_is wil_to win wish_. wish_for
            with_no wont_go wont_stop word""",
        -4: """!unsafe +neglect +prying +romance +surprise ._be ._its 0_. Cep Ces am_i and_bo
            and_she and_ther arm_. arn bak be_a be_an be_honst bed bernt betr_witht blod bor
            both bowl brothr but_the dinr do do_with dont_. dont_now en_for evrn_kep
            finsh_this flatmt fli_. gim grop grow hand hed hes hikp hom_and honst hor i_got
            i_hop i_jet i_onl i_se ig ig_. ih il_di im_not im_the imgn irn irn_. is_betr
            is_godb is_ot it_is itl its_god kal kan_slep kant_be kep_think kil kil_me kof_.
            kol_fli kri_. last_forvr lat_. lets lev lif_. lif_left lift litl liv_bi lol
            lol_. long_. man me_and me_to medsn_. met mi mi_fet mi_long mind mis_mi moskt
            nam no_. of_. oh old on_it ovr_i part pis_. ras retr rong se_i se_the sekn sen
            shift short_. sins skren slid somd span_. spredsht swim tab_. tablt talk_abt
            tekst tel_me ten tern thank_i the_othr the_wekn thre to_be to_pla tran tre trip
            trip_. undr_the usd_to walk want_her want_me was wat_do wel wer_i with_mi word_.""",
        -5: """+animal +cheer +known +luring +online +said ._go abt_it al_da alw ar ask_if
            at_this at_work awk be_0 be_arn betr_. bo born dad dont_ned dont_wak e fiks fli
            from_the ful god_en godb_to had_to half har_. hav_i hed_hert hos_. i_hav i_klos
            i_nevr it_up jump_of kar_. kep_ask kil_mislf klos_the kok kolr lektr_. mak_a
            me_up mint mislf_on muC must nin no_wa noth_. numbr of_a ofs ok on_a or ovr_the
            pet prakts_ton se_if shes shol_be show sit_thro sort_of sta_in tab tem the_tab
            think_i til to_end to_her to_prakts up_with v_.""",
        -6: """+joking +lesson +medicine +secrecy +someone ._mi a_hundr et far gim_membrshp gus
            hangvr hangvr_. har him hos hundr_. ir kant lektr me_wen membrshp membrshp_. ovr
            red rit rom ron sit slep_forvr span star the_flor thes to_sit to_slep was_the
            work""",
        -7: """+carer +chore +done_to_me and_it and_mi beks_the bi_the desd_to forvr has hundr
            i_didnt i_wil it_agn kan_i la lost on_lif sas shol_i the_se the_wol want_this
            wek_. wil_i""",
        -8: """+accident al_the ar_i at be_the ferst got his hop_i sad v witht_me""",
        -9: """+unwanted 00 a_liv pla to_a""",
        -10: """+undress 000 a ask be_ovr did_i do_i we""",
        -11: """0 he i_. sa wol_i""",
        -12: """sCol""",
        -14: """+play ._.""",
        -15: """+errand""",
        -18: """+routine +small_things""",
        -34: """*""",
    },
    "unsafe": {
        27: """!unsafe""",
        20: """+bullying""",
        19: """+alone""",
        18: """+absent_carer fod""",
        17: """+abuse +hungry""",
        16: """+child +undress""",
        15: """+bruise +stranger +taunt""",
        14: """+flesh +older +violence""",
        13: """i_hav toC""",
        12: """+carer and sas""",
        11: """+luring +my_refusal +neglect +online +secrecy +touch from_the grown_up jet nobd""",
        10: """+blade +fear +prying a_man beks grown mum_went stop_. ther_is to_me want_it
            wen_mum""",
        9: """+asked_of_me +said +struck a_grown ajn and_sas brus bul dad dad_did gam hav_to
            he_wil his_hand hit_her im_be in_mi man mums_bofrn not_alw on_mi the_bin
            the_flor to_et""",
        8: """+rage +threat a_nif aknt and_now angr angr_. be_bul did_it film_it flinC giv
            he_is hom horbl horbl_nam hot_watr how_i if_i me_horbl me_to me_wen mi_welCr nif
            of_mi piktr tel_the the_pul unkl wen""",
        7: """+romance +someone and_want and_wont ask_wat bin bin_. bu dont_lik for_a gon_.
            hapn he her_agn hos_. i_slep in_the ir_dad los me mi_stepdd mi_trosr mi_unkl mom
            no_but privt pul sad_its sad_she send stepdd the_bab the_gerl the_tolt thin
            we_havnt welCr""",
        6: """+body +doctor +done_to_me +means +peer +suicide ._nobd abt_how adlt alw_to at_ni
            bi_mi breth brus_. dert didnt_want dinr dont_fel etn_sins fas_. fel_saf for_hor
            frin gerl giv_mi grownp hand_on he_gav her_him him hits hom_. hom_is i_dont
            i_pretn i_was il_jet im_0 in_wen is_it kep kids kloth last_tim me_hom me_jet
            mi_bak mi_bedrm mi_hos mum nel nif_at norml now_mi oldr on_ris por puts_his
            ris_for sad_im shov sins_tusd skar_. som_bos spend spesl stepmm the_belt the_put
            tikt_to to_kep to_li tolt tran_tikt trosr van waC_me wat_untl watr_on wen_the
            went_ot workr""",
        5: """+often +others +unwanted 00_but 0_lik a_dor a_numbr a_piktr a_tran aj aj_is
            aln_with an_adlt ar_gon askd at_kamp at_sCol bathrm bathrm_. bedrm_. beks_that
            belt blak_e bos brekfst_or bul_. but_on dinr_for dont_jet dont_mak dor drug
            drug_and drunk evr_da flor for_rong fot_. from garj_. gon had_dinr hav_jerm
            havnt havnt_had he_kom her_hand hid_in his_kar hot i_fel i_go i_met i_onl i_saw
            if is_al is_nevr it_fel it_wen its_ar its_ben jerm jerm_and jet_fed jet_shut
            kan_her kar kar_kep kids_in kold li li_to los_. man_sad me_at me_go me_te mi_dor
            mi_gam mi_klas mi_onln mi_parnt mon mon_on mum_gos mum_is mums no_grownp no_on
            nobd_has not_to of_me on_or otsd_mi partnr_kep pla_with ples_dont pretn_to
            privt_. pul_me punC punC_the put puts rong_answr run_from sa_i se se_mi sho
            shut_in sins slow_. stuf tak tel tel_but the_bathrm the_ipd the_kal the_mak
            thre_das tikt tip_me to_go to_run to_slep tolt_and trobl trobl_. tushn us_with
            van_. want wat_dad wat_he watr we_ar weknd wer_to with_onln wont_wak worn_the""",
        4: """+falling Car_. a_bed a_big a_dinr a_fak a_jok a_piCr a_pik a_pilw a_stik a_tenjr
            abt_mi agn_and al_da al_ther alkhl am_skar and_evrn and_hasnt and_kik and_mi
            and_mum and_nobd and_shov ar_alw askd_wiC asks at_hom at_keCp bad bag bag_and
            bath_or be_hap be_in beg beks_of beks_ther ben_thre bet_us blok_him bofrn
            but_dad but_hes da_. dad_shak dad_to di_on did_somth did_this dont_no dor_.
            dos_stuf dosnt down_in et_at evrn_kal evrn_not film flor_and flor_with for_ir
            for_not for_thre for_wek fortn fortn_and fritn from_dad garbj garj giv_me gos
            got_hert got_rid hand hap_if hapn_at hapn_wen has_ben has_swet hav_got hav_no
            hav_worn havnt_etn he_stil he_toC held_a her_and her_his hert hert_me his_van
            hor_to hos hos_is i_giv i_got i_hid i_in i_jet i_shol i_thort i_to i_wer i_wet
            inhlr int_a ipd is_at is_drunk is_ful is_gon is_skar it_hapn it_norml it_ran
            its_or jet_brekfst jet_in jet_me jets_mi kal_it kamp kamr kant_jet kant_tel
            kar_kom keCp keCp_for kep_ask kep_kut kep_mak kids_sa kil_mislf klas_ar kudnt
            left_aln lift lik_it litl_sekrt litl_sistr lok_aftr lok_in lokr lokr_. mad_a
            mak_fun mak_new man_. man_wo me_beks me_bi me_do me_he me_tomrw met_him met_up
            mi_arm mi_fas mi_inhlr mi_lokr mi_nek mi_sho mi_slep mi_step mi_stepbrthr
            mislf_and mom_sad most_nit mum_dosnt nat nat_. nedl nek nekst_tim ni ni_and nit
            nit_. not_me numbr_. of_rubsh old_and on_perps onl_jet onln_is otsd own_. perps
            piCr piktr_with pilw pretn ran_ot rats rid_of ris sCol_i sad_nekst sad_no saf
            sam_kloth sas_dont sas_if sas_she sas_wat send_it shak_the sho_on shol_di
            shol_hav sik skar slep_bag slep_with slow som somn_i somth_to spil_thin
            stepbrthr stik stil_want stop stop_hert strangl sum swet_in te tel_. tel_evrn
            ten_and tenjr that_al that_i the_Car the_garj the_othr the_pol the_rot the_skren
            the_tip the_wil thort toC_me to_beg to_giv to_his to_hit to_se to_tak tusd
            tusd_. two_das untl up_mi vist_. walk_int was_0 was_00 wat_tim we_kan wen_we
            wet_the wil_jet with_i worn""",
        3: """!self-harm +afraid_of_someone +deliberate +exposure ._do 0_. Cat a_bist a_blak
            a_bo a_doktr a_gam a_gron a_gun a_paj a_persn a_pup a_ranbw a_talnt a_vid aftr
            aftr_i aftr_mi ag ag_. agnst_the ajn_but al_the al_wek alw_an alw_jet an_oldr
            and_film and_its and_mad and_mom and_ned and_not and_onl and_runs and_sad
            and_throw answr_. ap ar_aln ar_kold arm at at_. at_mi at_weknd aw_. bab_wen
            bath_watr bed_and bedrm beks_mum beks_nobd ben_gon ben_her bern bern_from betn
            big_kids bist_. breth_and brothr_of brus_and bu_me bul_and bus but_not dad_.
            dad_driv dad_hert dad_wont das das_. das_ag didnt_lik dinr_beks do_stuf doktr_i
            dont dont_now dos dos_ir dos_it dosnt_se down_the down_ther dres_. drunk_agn
            e_is elktrk et_and etn evr_ni evrn_in evrn_wol fak fathr fed for_elvn for_tak
            frend from_mum ful_of fun_of gam_and gamr gerl_and gerl_sad giv_him go_ot
            got_angr got_hit got_in gron gron_up grop_Cat grow_up gum gum_in gun_and
            hand_wer hanjr har_and has_left hasnt_kom hav_brus he_asks he_bo he_kam he_tok
            he_twist he_vist her_sins hert_i hes_a hi_agn hid_. hijb him_. his_fathr his_hos
            hit hom_bi hom_to hor_. hos_and i_am i_blok i_drew i_her i_kri i_mak i_sent
            i_spil i_told if_sCol il_be im_00 im_matr im_onl in_. in_his in_muC in_ther
            intrnt ir_siks is_bak is_kri is_los is_siks it_min it_to it_with its_a its_kold
            jet_Cang jet_bul jet_fod jet_hit jet_pik kam_hom kamr_. kan_now kep_mi kids_on
            kil klas kloth_evr kloth_on kloth_or koC_mak kokr kold_and kom kom_bak kom_in
            krakr kri_and kut_. lad_i lad_in last_ni left_and lik_. lik_wat liv_with lok_the
            los_at lov_him lunC_the mak_te man_ask man_mesg man_onln man_sent masj me_im
            me_mon me_on me_that me_tho mel mes_. met met_onln mi_brus mi_bus mi_fod mi_fon
            mi_hijb mi_mom mi_mothr mi_nefw mi_snak mi_stepmm mi_top mi_toth mom_is mon_to
            monk most moth_and mum_bernt mum_did mum_held mum_or nam_al nam_and nefw nefw_is
            nek_. nevr_born nevr_jet nit_and no no_kloth nobd_is nobd_kar nos_at not_tel
            noth_on now_evrn now_wat of_dad of_evrn of_him on_kam on_kamr on_the onl_had
            onln_frin or or_a or_dinr or_is or_koC or_mak or_sof ot_wat othr_kids pik pik_on
            piktr_to porl_and post_it pul_of put_his put_me rin_mi rom_beks rot runs runs_aw
            sCol sCol_. sCol_or sad sad_go sad_he saf_at sas_he sas_its sas_shes se_me selr
            serl_is she_was she_wish shol shov_me sik_and singl_da sins_istrd sins_sund
            sistr_at sistr_in skar_of skar_to skot slep slep_in slep_on smak sof_and
            som_gerl somn_ask somn_askd somn_did somn_on somth_hapn sosl sosl_workr
            spend_the spit stil_on stuf_. stuf_to sund_and tak_a tak_mi talk tel_mi the_bath
            the_et the_fod the_giv the_go the_grop the_hit the_kokr the_la the_mad the_mon
            the_moth the_nabr the_nebr the_sa the_serl the_shed the_star the_teCr the_wardrb
            ther_ar this_to tho_im threw_a ti til_dark tim_wil tip to_la to_now to_or to_pla
            to_pul to_sa to_talk to_teC tos toth_is tri_to unkl_kam untl_the up_i up_stop
            us_at vid vot_me wak_up walk_hom want_a want_mor wardrb was_ded was_nevr was_rel
            was_two wat_i we_dont weknd_. wen_evrn wet wil wil_kil with_me with_no with_noth
            wol_klas wont_jet wont_tak workr_.""",
        2: """+my_absence ._im Car Cat_want Cil_in a_bad a_brus a_fon a_fot a_gerl a_grop
            a_grownp a_hotl a_jumpr a_kar a_kup a_lad a_list a_modl a_punshmnt a_red a_rid
            a_stranjr a_wa abt_me abt_wat adrs aftr_me agn_last agnst ajn_bek ajs ajs_ag
            aknt_. aksdnt al_gon al_ir aln alw_. am_00 an_aksdnt an_mor and_forjt and_got
            and_hes and_hot and_jet and_left and_mam and_post and_shar and_ther and_waC
            and_wat ann ann_and ann_asks answr ask_wiC asks_me at_brek at_lunC at_ress at_us
            bab_is bad_. bad_sekrt bad_thin bak_. bak_if bak_is batr be be_aln be_left
            behn_and behn_the ben_al ben_hom bend bend_. ber ber_. bern_mi bernt_mi bet_up
            big_lump bin_for bist blak blod_and bod_. bofrnd born_. bos_at bos_kep brek
            brek_mi bul_at bus_i but_he but_his dad_do dad_has dad_left dad_sad dad_sas
            dad_wudnt dark_. di di_. dibt did_a difrnt_ap do_evrth do_tod doktr doktr_.
            dont_hav dor_and dor_at dor_on dos_bad dosnt_kar down drawr drew_a drink_and e
            elvn elvn_. ends ends_. enf evr_nit evr_singl fal_. falt faml_sas fed_me fed_us
            fel fel_bad fel_down fel_rel fel_rong fel_sik fens_and find_ot finjr finjr_in
            fit_agn fod_beks fod_ot fon_and fon_we for_fod for_help fot_and frid_and frin_is
            frin_kom frin_want frindshp frindshp_. fritn_of from_her front_of gam_sad
            gam_want gam_wer gam_with gerl_put glas_on god_and gon_for gos_ot gos_to grab
            gramp grandd_sas grop grow gun hand_in hand_up hapn_in has_brus has_hert hasnt
            hat_. hat_it hat_the hav_hol he_didnt he_onl he_pik he_put he_want hed_and
            hed_in held her_drink her_fon her_rom hert_for hert_mum hid him_a him_mi his_tem
            his_vos hol_and hold_and hold_me hom_aftr hos_sta hot_and hotl hotl_. hungr_and
            i_didnt i_had i_havnt i_must i_nevr i_sav i_send i_tak i_talk i_walk i_want
            i_wat if_a if_ann if_mi if_somn im_alw im_fritn im_hid im_his im_li im_lok
            im_nekst im_nin im_pret im_stil im_to in_front in_kas in_privt in_sins in_trobl
            int ir_kloth ir_nin is_a is_hit is_kom is_mi is_on istrd_and it_a it_ends it_mi
            it_ok it_was iv_told jet_an jet_lok jet_the kal_and kan_kom kan_sit kant_mov
            kar_. kar_if kas kep_a kep_driv kep_folw kep_push kep_rin kep_vid kids_at kis
            klasmt kloth_of kold_. koldnt_stop kot_or krem_man kri_evr kros_and kudl_. kup
            kushn_abt ledr left_us lev_me lev_the lift_mi lik_alw lik_be litl litl_. luk_i
            lump_. lunC_for mak man_i man_want mark mark_on matr me_a me_behn me_in me_lev
            me_of me_or me_ot me_undr meds meds_and mesg_me mi_adrs mi_aj mi_blak mi_da
            mi_dibt mi_drawr mi_dres mi_e mi_falt mi_faml mi_finjr mi_grandd mi_klasmt
            mi_litl mi_mon mi_pant mi_pin mi_sCol mi_self mi_skert milk_and modl mon_evr
            mond mond_and month_and mov_. mov_mi mud mud_. mum_abt mum_has mum_hasnt
            mum_kant mum_put mum_threw mum_was nam_. nan nevr_met no_grown no_hot no_kep
            no_milk nobd_at nobd_fed nobd_wol not_enf not_let not_sups now_tri numbr of_how
            of_resn of_ther ok_if on_for on_hold on_me on_mond on_snap onln_want or_me
            or_own or_sho or_te ot_on othr ow_him paj parnt_. parnt_went pepl_ar perps_.
            persn_i pik_. pik_of piktr_and pin_teCr pla_a plas_. plat_at ples pont post
            pret_. pub pul_up punshmnt punshmnt_. pup ranbw rel remt resn_i ress ress_. rid
            rid_. rin_for rist_. ro rom_. rubsh rulr rulr_. run_aw sCol_bet sCol_bus
            sCol_dosnt sCol_lunC sad_wat sas_evrn sas_im sas_stop sas_to sav_mi saw_. se_ann
            se_him sekrt_. sekrt_and seks self send_a send_me send_them sent_me serl
            servr_want shar shar_it she_dos she_kri she_sad she_wil shed shes_a sho_hav
            shop_and shot_. show_me shut siks_and singl skert skren slam_mi slep_al slepvr_.
            snak_. snek_ot sof somn_from somn_sent sop_and sor_from spil stamp_on start_.
            stel step stik_. ston_. stop_ask stop_him stor_abt stranjr_on sups_to tak_drug
            tak_her tak_ir tak_me talk_evr talk_in talk_to teC_me teCr_i te_at tekst_me th_.
            that_was that_wen the_Cat the_bed the_brok the_dog the_dor the_hos the_intrnt
            the_is the_kant the_men the_mud the_pin the_pub the_remt the_rip the_sam
            the_stik the_wat the_wit thel them_. then_at ther_fit thin_. this_gu this_sumr
            thre_nit threw_mi throw_ston tiktk tim_it tip_mi to_her to_kok to_lok to_mar
            to_no to_sCol to_skar to_somn to_stop tok_her tok_me top_. top_on toth toth_has
            trosr_. tum_hert twist_mi undr undr_the undrstn unkl_not untl_i up_bi up_from
            up_her vist volkn_in vos_is vot waC_kartn wa_i wak want_fot want_mi was_an
            was_kros wash wat_bus wat_hapn wat_til wat_town watr_and we_did wek_. wek_but
            welCr_and wen_his went_on wenvr wer_mi wer_wa wiC_sCol wil_be wil_lev wil_put
            wil_show wip wip_me wish_i with_him witht_mi wobl_. wol_be wol_kar wont work_.
            wudnt""",
        -2: """+method ._00 ._bi ._it ._its ._kant ._me ._mi ._u 00 00_wek Cer Cip_. Cos a_huj
            a_kopl a_litl a_plus a_vos agn_. agr agr_. ah al_la aln_and alrd alrm als
            alw_mak alw_sas am_i am_in and_be and_hit and_saf and_siks and_we anmr_. anth_.
            anth_rong anw anw_. apl ar_the ask_for ask_mi asl at_0 at_a at_me at_nin aw_for
            bab_kik bag_. bal_hit bann baskt baskt_. be_the bed_erl beks_i bern_the betwn_e
            bi big_sistr blew blu bo bo_push bo_the bod_is bok boks bolr bolr_man bor
            born_in borw bos_. bot bowl bred brij brok_up brokl brokl_. brown brown_. bult
            bus_. but_i but_im but_she dad_ar dad_jok dad_the dank dans dans_. dar_. datr
            di_and did_. did_anth did_for did_the didnt_jet didnt_let difrnt dinsr divrk
            do_a doktr_ask dont_desrv dont_tel dos_that dumb dumb_. eC egs ekspln en en_.
            erl_. ern es_. et_. et_mi etn_in evnn evrbd evrn_at evrn_els evrn_is evrwr
            evrwr_. fal fan fart fart_. fel_of fel_ovr fer fil fin_. fish_. flowr folw_me
            fon_ot for for_an for_his for_somn for_work forgt fotbl_. fren_is frid_. frij_.
            frin_. frind_. from_hom from_parnt frut gardn gav_me gav_the go go_and got_hom
            gran grandm gras gren grown_. gu_wo gus gutr had_the hamstr hapn_. har_ot hat
            hav_an hav_ben hav_i hav_mi hav_the he_askd he_bro he_dosnt he_hasnt he_left
            he_lov he_ned he_nevr he_sad he_skus he_won hed_hert heh heh_. her_fren
            her_parnt her_up hert_mislf hid_and hid_mi his_kes hit_the hok hom_lat hos_i
            how_to hugs_me hungr_. i_agr i_bo i_brok i_did i_fart i_held i_lev i_mad i_mes
            i_mis i_pul i_sa i_stil i_think i_wasnt i_went ih_he ijrt ijrt_. il il_. im_at
            im_fast im_gon im_sad im_starv im_the in in_and in_for in_gol in_her in_it invt
            invt_me ip is_be is_difrnt is_hav is_i is_in is_jet is_not is_the is_wors isnt
            it_beks it_jets it_stil its_onl jet_hom jet_lag jet_mar jet_ther jet_thin jet_up
            jon_in jump_. kak kak_. kal_. kal_me kal_mi kal_on kam_ot kan_toC kansl kant_et
            kant_find kard kardgn kart kep_it kids_ar kil_me kind klap koC_trip kok kolr
            kopl kosn kri_at krisp_. kudl_me kut_in laf laf_. lag lag_is latl latl_i left
            left_. left_behn leg lern lest let_me lets_me lifbt lift_it lik lik_a lik_me
            lik_sCol lik_the lin litl_brothr lod_. lok lok_lik lol lov lunC_. maCn mad_her
            man_with manjr mar_kart mat mat_. me_. me_agn me_al me_hav me_heh me_how me_i
            me_is me_jon me_la me_pla me_sekrt me_somth me_want me_with men_. men_to mes_up
            met_mi mi_arms mi_er mi_ers mi_hand mi_har mi_hed mi_ne mi_nebr mi_new mi_nos
            mi_rom mi_sekrt mi_teCr mi_thi mi_tos mind mint_. mislf_. month month_. mostl
            mothr_hit mothr_sas muC_. mug mum_gav mum_hugs mum_kep mum_told nah nam_is nekst
            nerl ners nerv nethr nethr_of nevr no_if no_mor no_the nobd_did non not_.
            not_the nots now_abt now_beks nud nud_. of_. of_a of_for of_us ofs ok_. ol
            old_man on on_a on_dad on_it on_of on_satrd on_to onln_with ons_. ordr ornj ot
            ot_mi ovr_and own_mothr pa_for pad pankk pantr pantr_dor park parnt_ar part pas
            pepl_. perp_. pes pigs pinC pis pla_in plan plus plus_for post_a pott presnt
            pretnd push_in put_a rad red_. reprt_and rest ri_. ridl_. rit rod rof rom
            ron_and run_. sa_ah sad_dont sad_if sad_sor sad_that saf_. sandwC sas_hi sas_i
            sas_mum sat_on satrd saw saw_a se_the sekn sen serjr set sevn she_alw she_is
            she_lik she_stab she_wont shel shel_at shes_aw shok shop show_. showr shut_the
            sik_. sis skrem slip smal smil snor snow_. sok somn_. somn_to son_. sop_. sor_.
            sort_of spek split split_up spokn spokn_to spredsht sta_hom stab stab_me starv
            stik_and stil_hert stil_stik stop_kri stop_shak stor_. stuf_and stuk_in suC
            sund_but swap swiC ta ta_me tabl tablt tak_the talnt_is tap teCr_sas tel_ann
            tel_him tem tem_. tent ter_. terbl terf tern test teth that_song the_al the_bal
            the_bolr the_did the_didnt the_end the_frij the_kiCn the_koC the_lad the_lifbt
            the_lit the_man the_nekst the_onl the_pantr the_pla the_rad the_rof the_rong
            the_sad the_se the_show the_shut the_stop the_tem the_wash the_windw thi thi_.
            think_. this_spredsht thumb ti_. til_sund tip_. to_dans to_fiks to_him to_kil
            to_put to_red to_sta to_ti tojthr tok_mi told_him tomrw tomrw_beks ton_. tos_.
            tran_. trik tung tung_. twent twin twis u u_. un up_. up_on up_wen upstr us_to
            usd want_the want_to was_born was_go was_gon was_in was_litl was_the wash_baskt
            wash_the wat_do wat_dos wat_is wat_the we_both we_brok we_got we_wil wed wek_now
            wekn_. went_hom went_in wer_. wer_al wif wil_et wil_i win wintr wish_mi
            with_grandd witht_me wo_was wol_i won_. wor word_. work_from worst wos""",
        -3: """+errand ._he ._i ._mum ._the 0 Cat_. Cek Ces Cip a_bit a_swet abt aftr_lunC
            an_hor and_non and_on and_ots and_tak and_the anmr anthr ar_and ar_i ar_jet arms
            aw bal bath_. bed bed_wen befr_dinr beks_the best bet_the betr_. betwn bi_.
            blink_. brekfst_. bro brok but_mum dad_alw dad_hes dad_mad dat desrv did_i
            didnt_push do_the don dos_his dosnt_tak eg er erl ers evrn_kep fal_aslp fast_.
            fiks fin finsh fiv fli for_. fot_da fot_of fotbl frij frind from_mi fun_. gam_.
            gang gang_up gerlfrn go_. go_to god_. godn godn_. gol gol_. got_the grandd har
            has has_to hav_a he_did he_had hed_on hel her_. her_slep hert_mi hes_kont hi
            hid_from hom_aln hom_and huj i_blink i_fal i_hert i_hit i_kol i_lik i_now i_rak
            i_wish i_wont if_the im_go im_on in_bed is_pik it_bak it_evr it_is its_mi job
            jon kan kant_stop kat kep_sa kep_the kept kes_. kiCn kid_bit klas_. koC kont_to
            kri krisp kurtr kut la lets lik_mi lit long lov_it mab man_kam man_tok me_abt
            me_swet met_. met_her mi mi_ant mi_es mi_frind mi_gerlfrn mi_kids mi_koC mi_kot
            mi_nam mi_old mi_son mis_the mon_. morn mum_. mum_and mum_hert mum_kis ne ned
            nekst_dor nis_. nobd_pla non_of now_and nul nul_and nul_bet of on_. on_sund
            ot_and ots ots_to past pikshr porl_. prakts_pin push push_me put_the rabt rak
            rak_nul rang ras reprt ridl rom_and rong rubs rubs_mi sCol_fot sCol_gav sad_is
            sad_it sad_we sel shak_. she_did she_sas she_want shol_i shot showr_. sins_the
            sistr_kep sit skar_wen skraC snow somth_. song sort start stikr stikr_. sund_.
            swet_. than the_ar the_swim them tid til tim tim_. to_00 to_hid to_mak to_tel
            told up_aftr v_. vos_. wa_to wal walk_bi want_kids was_god wasnt wel wen_im
            wen_she wen_wer went wer_go wiC_is wil_mis with_his with_mi womn wors wors_.""",
        -4: """+low +urge +wish ._we 000 Coklt a_bab abt_the al_ni and_a ant_. as aslp_. bab
            bab_brothr bak be_a berthd bet_him bit_me blink dad_and dad_is dad_kal dads did
            didnt didnt_. do_i dont_think drop els end es evr_tim far fast fel_lik fish
            for_sCol grandm_gav half hed hed_wen hes hit_mi hungr i_bet ih instgrm instgrm_.
            ir_. is jet_mi kam kam_to kant kes kids_and kof kont kri_al lat liv liv_. lod
            lost mad_me mar me_hard mi_bab mi_frin mi_partnr mint mislf mum_mad mum_mak
            nevr_to nok oh on_instgrm ons opn ovr pla_onln pol_and prakts sad_. sas_it sat
            shes shot_at sor sta stuk sund swet swet_and swim_pol tangl tangl_. tel_me ter
            thank that that_. the_ask the_bus the_kar the_wer tho thro to_. tok tok_or
            trol_. up vos we won wont_be word""",
        -5: """+animal +chore +ending +no_return +routine +self-injury and_he and_then ant anth
            at_the both brothr_hit brothr_kep brush dont_want down_. evrth finl folw for_the
            got_a grump had had_a hat_me i i_sad im_a its iv kloth_. mak_me mi_husbn muC
            mum_sas new no_. ok old pepl_onln pla red remmbr ri ron sCol_now sas_nevr sistr
            slep_. somn_at son stil swim ted ted_. tel_mum tel_pepl the tho_. threw_me ton
            trip two up_beks v wat_if wen_i wer wo""",
        -6: """+farewell +hiding +relief +too_many and_dad ar ask ask_me bed_. befr betr brothr
            gav got hard hard_. he_bet ir it kal mad me_the mi_bofrn mi_dad mi_sistr nis now
            now_. somn the_want this to_jet tod_. wi""",
        -7: """+figure a and_i bet bet_me do god hit_me i_kep tod wol work""",
        -8: """+existence +lesson +small_things +sport ferst mis mum_sad think trol was""",
        -9: """+accident +medicine pepl then""",
        -10: """+joking bit""",
        -11: """+known""",
        -12: """+my_wish""",
        -13: """+surprise she""",
        -14: """+cheer +play""",
        -20: """._.""",
        -35: """*""",
    },
}
