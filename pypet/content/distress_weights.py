"""Each concern's evidence by weight. Written by `python -m pypet.train.distress`."""

TENTHS = {
    "self-harm": {
        26: """+existence""",
        22: """!self-harm""",
        20: """+urge""",
        19: """+death +means +suicide""",
        18: """+deliberate +wish""",
        17: """+blade +final""",
        16: """+falling""",
        15: """futr plan servv wak_up""",
        14: """+figure be do_it for_me mislf saf son""",
        13: """+farewell +intent im_sor iv son_. wak""",
        12: """+height +relief klen last sh the_not thel wasnt_her wol""",
        11: """+injury +my_wish aftr i_did kar_on mi_last this_tim to_liv""",
        10: """+ending +pondering aftr_. an_aksdnt ded desrv her_. how i_mi in_ordr not ons
            pakt panfl the_onl them thot tomrw_for ton wi""",
        9: """+method +my_absence +too_many bi_forvr defntl drown ends hav_no i_kep i_tok
            im_jel in_mi is_defntl jel_of noth pan somth sta the_rop thin think think_of
            this_is us_of wa wasnt""",
        8: """+hiding +no_return a_futr evrbd folw herslf_. hert_. i_test i_went il im_go
            in_me insrns istrd_. it_hert jump_. kep_me les let_me me_in mi_finl mi_mum ordr
            pik_the pil problm rehrs resn run stranj strong test_the the_botl this_plant
            to_do to_komt und want wat_. wat_i""",
        7: """+flesh +last_words +my_refusal ._for ._no ._or a_not agn aksdnt anthr anthr_da
            ar_bak be_her be_in be_sad ben bothr botl but_me dis en ends_this env etrnl
            evrth falt falt_. faml for_rel for_them go_. hadnt herslf how_and i i_men i_now
            i_pik i_shol i_tri il_se im im_abt instd_of it_ot it_ovr kam_at kam_klos komt
            last_ni lat_for me mesj mi_arms mi_slep on_this ples problm_. put rop se_anthr
            sta_alv step stil_her stor_ends sunst tak_me the_kat this this_lif thro_with
            to_tak to_wak want_to wish_to wol_be wont""",
        6: """+struck ._anw a_mistk a_wil anwr ar_in at_hom be_ded be_ned be_with beks_im
            ben_think berthd_. bit_and blad breth das did_a dont_desrv dont_se ej eksst
            eksst_. engn erj_ar evrn_has evrth_in fad fad_aw fel fel_lik find_me from_me go
            go_on gon_. had_the has_a hav_did hedstn help_and her_falt hert hert_to hop_it
            i_env i_gav i_mak i_tak i_woldnt id_do if if_a im_past in_tim instd istrd it
            it_wasnt its_to jel jet_betr kat kep kom_. kuk kuk_. kutr kutr_. kuts letr lid
            lid_. lik_an liv_. me_aftr me_go mesj_. mi_bab mi_faml mi_funrl mi_parnt mi_pilw
            mi_stor mistk_and month_klen mor_. mor_tomrw nekst_berthd new_ons nit_i
            no_problm now_. of_wak on_wa onl parnt_wil pepl_wo pepl_wol plan_on plant ri_now
            sas_she sat_in se semtr servv_. she_want slep_. somtm song sort_ot susd susdl
            the_blad the_ej the_engn the_insd the_niv the_otsd the_us the_wont ther_a
            ther_wont tho_abt thot_ar tim to to_jump to_lat tok_00 ton_i two_month und_it
            undr_. want_the was_for werl werl_. witht_it wo_hav wo_jets wondr worth""",
        5: """+despair +low ._finsh 00_and a_glas a_punshmnt a_wa abt_to afr aftr_i aftr_this
            aftrwrd aftrwrd_. al_be al_up and and_fon and_thank and_that and_tho ann_.
            anwr_. arms at_lest bad_da bak_agn be_alv be_sav befr_the best_. blad_in bo_the
            botl_is brak_. desk_with deth dispnt do_. do_somth dont_fel dont_plan dor_.
            eC_of en_. end_it erj estr_. evrbd_. evrn faml_wol fed_. find finl folw_.
            for_god for_wen from_mi god_memr got_to grav griv gron_. her_anmr her_muC
            him_for hom_now i_hert i_kam i_lid i_lin i_sat i_vist im_on im_ot im_stil ir_.
            irslf irslf_. is_en is_opn it_thro it_wen it_wil its_the iv_ben jet_ovr jets_wat
            jon kan_go kep_do ketl kids klos kol_not kol_us kont_on kut_agn labl labl_wo
            last_mel lest lest_. li_. liv lok_up lonjr_. los_me mak_the me_her me_on me_or
            mel memr_. mi_arm mi_do mi_nekst mistk mov_on nebr_kal niv no_fi no_pont nobd
            nobd_has nobd_wil not_be not_eksst noth_left of_oksjn of_servv of_somth oksjn
            on_mi on_perps ons_im or_mov ovr_los ovr_with ownr parnt pepl pepl_in perp_.
            perps piktr pilw plan_mi pont pret red_abt remmbr_me resn_to rod rot_mi rot_to
            se_mislf shol_hav shol_jet skar_me sta_. step_of stop strek tak_up tal talk_me
            ter_of test th than_usl thank_him the_belt the_big the_da the_dor the_erj
            the_feln the_ketl the_nebr the_pepl the_tabl the_trak thin_in this_evr this_wekn
            til_i to_di to_evrbd to_fed to_hel to_stik to_ti tok_al tri_. untl_the up_is
            up_spas us was_driv wat_the we_had wek_the wen wen_. with_it wol_mis woldnt
            wont_hav wont_se wor_abt wovr wovr_find""",
        4: """+afraid_of_someone +asked_of_me +body +others +self-injury +stranger ._godb ._it
            ._that 0_wek Cans Cek_ot Cildrn a_few a_gun a_kar a_lot a_persn a_plan a_resn
            abt_the agn_aftr aksdnt_. al_to alv alv_in amnt an_lonjr an_othr and_its
            and_nerl and_put anth_to anthr_morn arm as bad bak_. be_aln be_unbrn befr
            beks_he belt ben_0 ben_me berthd bi bi_to boks_with brak brij_agn da da_for
            dark_thot desrv_to did_it dispr dispr_. dnt do_want don_it dosnt_hert down_at
            drag driv_and eC envlp estr evr_tim evrn_if fast_tran fatl fatl_. fel_susdl feln
            feln_ar fet_undr fon_the from_befr from_do funrl glas_of go_somwr go_that
            go_thro go_wer godb_. got_evrth got_hom got_noth grav_. gun_. had_nevr hand_hert
            hapn_if hard_. hat_is he_got he_is hed_. hel help her_wat how_tal husbn_did
            i_ask i_barl i_dnt i_kros i_lov i_pra i_punC i_regrt i_rot i_run i_wer id im_a
            im_onl im_red im_sit im_skar im_worth insd ir_new is_a is_kep is_kut is_mi is_on
            is_the it_bi its_don its_for jes jes_mi jet_thin jok_abt kaC kam kan_stop kar
            kat_for kep_go kep_mi ketl_on klos_to kom komt_. kont kukl kukl_. kus_and
            last_bit last_th latl left_. lif_insrns lif_to lik_. lik_a lik_this liv_for
            lok_lik long_slev long_wa lonjr los lov_i me_. me_ons me_ot memr mes mi_go
            mi_nekls mi_rist mi_rod mi_rom mi_skin mi_slev mi_thin mi_tim mis_her month mor
            mor_da nam_on ned_a ned_to nekls nekst_tim nevr_wak new_hat ni no_us nobd_kan
            not_wak noth_is of_it of_min of_watr old_skar on_. on_jet on_perp on_witht opn
            opshn opshn_. or_anth ot_on otsd past permnntl_. perp perps_. persn pilw_for
            pis_for platfrm platfrm_and ples_. ples_tel punshmnt punshmnt_. put_a regrt rist
            rot run_for run_it sa_bi sad_wen saw_mi se_an se_is self servs_. she_has she_is
            siks_fet skraC_mi slev somn somn_lik somtm_i song_for sta_for start stod_at
            stop_et sumr sumr_. susdl_. tak tak_evrth tel_mi tel_them that_dosnt that_skar
            that_somn that_wa the_envlp the_fast the_grav the_insrns the_jet the_kuts
            the_pil the_platfrm the_rivr the_song the_tel the_want this_an this_stop
            this_wek this_worl tim_of tim_we to_go to_kaC to_kep to_kil to_lev to_mi
            to_mislf to_sta to_step to_wor tod tod_she tomrw ton_is trak unbrn unbrn_.
            unnstl untl up_on usl wa_down want_an want_anthr was_an wat_he we_on we_talk
            wen_im wen_it wer_kan wer_long wi_im wil with_. with_nam witht_him wok wok_up
            wol_a wol_al wol_hav wol_rathr wol_stop wont_be word_to worth_mor""",
        3: """+death_wish +often +rage ._as ._did ._got ._nobd ._the ._tho ._wi ._wont Cans_.
            Cem Cristm_presnt a_buld a_ded a_fal a_ir a_mes a_wast a_we abt_not afrd_il al_i
            al_of al_ther alv_is alw_do alw_to alw_wer am_fel amblns an_of and_jon and_nevr
            and_som and_stop ar_a arms_ar arng as_hap as_wel aslp_and at_pes aw_. bag_for
            barl bath_and be_en be_fin be_gon be_son bed_and befr_and befr_its bem_. ben_mad
            ben_red bend bend_. ber ber_. berdn bern_mi bi_mi ble bot_end botl_undr bu_a
            dads das_i das_til dat_and ded_we di_and do_anth do_betr do_for do_this do_to
            don_wat dont_be dont_kom dont_men dont_want dor dos_a dos_it down_the draft
            driv_i dun ekspkt_to ekstr_long en_fod end_and es_for et_beks etn_in fal_aslp
            fel_. fel_saf fel_the few fi find_a finsh_. fod_ot fon for_das for_lunC for_wat
            for_wovr frin frin_. from front_of garj giv_al go_aw go_blak go_kut gogl gradshn
            gradshn_. grandp gron gun hang_on harl harm has_to hat hat_that hav_don
            hav_eksst hav_finsh havnt_etn hid_mi hit_mi hold_on hom_. hop_ir hop_mi hop_the
            hosptl_. hotl_. how_dep i_delt i_desrv i_dont i_finl i_go i_had i_hold i_hug
            i_lok i_ordr i_rekrd i_set i_shant i_sholdnt i_skraC i_slip i_sort i_stil i_stod
            i_stop i_tho i_told i_wen id_hav id_lik il_ned im_Cek im_afrd im_at im_finl
            im_start im_ter in_boks in_front in_kas in_month inst is_in is_no is_probbl
            is_start is_ther is_wors it_al it_and it_but it_lok it_witht it_wol it_work
            its_ovr its_son iv_felt iv_left iv_ritn iv_start jet_it jet_lodr jet_old
            jet_thro jets jok jun kalm_. kan_jet kant_se kant_stan kar_if kas kas_i kep_lok
            kep_mislf kep_walk kindst kl kol_be kom_hom kont_down kovr kovr_wat kri_for
            kut_. last_wintr last_word left_en left_in let_mislf letr_and letr_for lev_this
            lin_for listn_. lod_it lok long_now lot lunC_. mab_thel mak_it matr_. me_as
            me_but me_than me_that men men_it mi_Cildrn mi_frind mi_husbn mi_kids mi_letr
            mi_liv mi_pil mi_problm mi_self mi_sistr mi_thi mi_wil mi_windw miks mis_me
            mislf_agn mislf_et mislf_til muC_lonjr natr natr_. nemr nemr_. nevr_ben ni_.
            ni_i nobd_now nobd_wol nok non_of nos not_from not_go not_long not_want noth_wil
            now_if now_it now_wen of of_evrn of_hop of_tak of_wat ok_in old_. on_an on_liv
            onl_resn or_anwr ot_for ot_son pas past_the paswrd pat permnntl pinC plant_. pra
            punC put_in rel relps_with ritn ritn_the rivr rod_. rod_witht sa_to sad_if
            sad_it saf_with safr sat sav_. se_00 ser_i servs set_a shal_we she_wont sholdnt
            shop sisr sistr_. sit_on skar skin skraC_me som_das somn_els somwr song_. sor
            sor_. stan start_to stil_fel stod stop_. stop_mi tabl tabl_. tak_the tal_for
            talk_. that_ri the_. the_amblns the_bos the_bus the_drawr the_es the_garj
            the_gron the_hav the_hosptl the_kind the_kindst the_letr the_ons the_remmbr
            the_spr thel_lov them_is them_the ther_no ther_onl thi think_bot this_. this_ir
            thot_. to_bu to_eC to_evrn to_fal to_folw to_hert to_jon to_kovr to_lok to_mak
            to_not to_pa to_servv to_stop to_them tok told_ann told_them ton_im ton_mi tostr
            two und_. up_evr up_tod vid_for wa_. wa_to walk_past want_mi wardrb was_00 was_a
            was_bus was_in was_last was_me was_siks was_to wast_of wat_hapn wat_im watr_.
            wel_be wen_evrn wen_its wer_mi wer_nobd wi_did wil_hav wil_jet wish wol_kri wor""",
        2: """+absent_carer +bruise +bullying ._bath ._betr ._dads ._do ._iv ._litl ._not
            ._stil ._think ._up ._with ._wol Cek Cristm a_Cor a_bad a_betr a_bit a_bon a_d
            a_dat a_fot a_frin a_godb a_horbl a_hotl a_klos a_li a_nos a_ost a_rubr a_vid
            ad_mor af afrd aftr_tomrw agn_tod ajn_. akt al_mi al_ni almst_did am_dispnt
            am_not and_bak and_evr and_hit and_il and_not and_sel and_sta and_then and_think
            and_ton and_want and_wondr anth anth_. anth_els anthr_ir anthr_on ar_jet ar_kovr
            arm_agn arn_. as_an as_i ask_for ask_the aslp at_them aw bab bad_. bad_persn
            bak_from balkn balkn_. band bath be_betr be_do be_hapr be_me be_ok be_us beks
            beks_it beks_its bem ben_a ben_born ben_fel betr betr_and betr_for betr_i
            betr_if betr_with bi_now bi_then blad_. blak_. bleC bleC_. bon bos_is bran_kep
            braslt brav_. brb brok_mi brokn buld but_it d d_. da_on da_this dads_mak datr_.
            debt debt_. ded_. ded_bi delt_mi dep desrv_a di_. di_bi di_now did_al did_and
            did_som didnt_kom didnt_work dog_dis doktr_i dont dont_let dont_think drawr_.
            drew_i drov_to ej_of eksktl eksktl_how ekspln els empt_and end_thin enf enf_.
            envlp_. etn evn evr_berthd evr_da evr_ni evrn_i evrth_to faml_to farms fast favr
            fed_i few_das few_mor find_somth finsh finsh_mi fit_to fon_a fon_dads fon_mi for
            for_. for_aftr for_hor for_listn for_on fot fot_of frid_. from_a from_lif front
            giv_mi giv_up go_undr go_wen god_th godb grandm_. had_mi hang hap hapr har_ot
            hard_tod harm_mislf has_on hat_me hav hav_it hav_noth hav_on hav_to havnt_told
            he_dosnt hel_. her_son hert_me hid_the hold_the hom_bi hotl how_id how_im
            how_kol how_long hug husbn i_Cek i_almst i_alrd i_alw i_bo i_brok i_di i_drew
            i_drink i_finsh i_havnt i_hit i_i i_kol i_lern i_pas i_pul i_swalw i_was i_wasnt
            i_wok i_wondr i_wont id_be id_sta if_im if_the il_. il_be il_do il_stil im_don
            im_end im_finsh im_ovr im_susdl in_art in_for in_hosptl in_trafk inst_of intn
            intn_to invt ir_falt ir_of is_bled is_empt is_hard is_lif is_ovr is_ples
            is_pontls is_wat isnt_mi it_bak it_be it_had it_isnt it_istrd it_mislf it_onl
            it_tak its its_mi its_nevr iv_got iv_work job_. jun_. kal_grandm kalm kan_kep
            kan_sta kan_think kandl kant_ber kant_fas kant_find kant_hold kant_kep kant_stop
            kard_gam kep_a kep_piktr kep_the kids_desrv kind kind_of klas_tod koC_. kof_wiC
            kol kol_do kom_bak kom_i kom_in kovr_and kros krown krown_. kurtrl kus last_nit
            last_tim latl_. latl_i left_to lern_how let lik_hert lik_it lik_to litl_frin
            litr liv_no liv_or lodr lok_on long_dos long_kan mab mak_past mak_that me_for
            mel_prep men_to mesj_in mi_. mi_Cristm mi_as mi_bag mi_bed mi_bran mi_breth
            mi_desk mi_deth mi_draft mi_favrt mi_fot mi_godb mi_kof mi_legs mi_old mi_savn
            mi_teCr mislf_. mislf_ajn mislf_for mislf_from mislf_wen mor_das mor_on mor_to
            morn morn_i moth mum_. mum_mi nebr ned_me nekst nekst_month nerl nevr_ekspkt
            nevr_go nevr_hav nevr_jet ni_that nis_. nit nit_on non not_and not_in not_on
            not_plan not_ser not_slep not_to noth_and now_and now_eksktl now_how od of_evrth
            of_fit of_me of_on of_pil of_slep of_tri ok_and on_al on_persn on_the on_wol
            onl_god onl_se onln ons_on opn_the or_. or_an ost ot_. ot_al ot_how ot_mi
            own_and own_hand own_lif pa_for pakt_. pas_. pas_and past_ton pat_. persn_to
            pla_in pla_the plan_and plan_now plas_wer pont_in pont_of prep presnt_. proms
            punsh put_it put_the put_them ralw rang_. reC reC_the red_. red_to rekrd relbl
            relps rent_went reprt_kard resn_for rist_. rom_the rong_. sad_at sad_wat saf_at
            sam_. sav se_mi se_on sel_the self_. send_. ses setblt shant shol shol_end
            shol_nevr skan skar_i skar_il skin_. slep slep_and slep_i slep_tablt slep_with
            snak_. sok_and som_mor somn_wo somth_and son_and son_told sond sond_nis sor_for
            spas spent spr_. sta_her stash stil_want stop_fit stop_hert stop_me stor sufr
            sufr_and swalw_a swiC_of tabl_for tablt_bi te_. tel_ann ten_and ter_to termnl
            termnl_. th_agn that_dos that_i that_wol the_12th the_balkn the_best the_brij
            the_das the_debt the_do the_doktr the_farms the_job the_kan the_kard the_klif
            the_last the_mark the_medsn the_most the_pont the_ralw the_rel the_rof the_skan
            the_stuf them_. them_aftr them_al them_in them_now them_to then_mum ther_is
            thin_to think_iv think_mi think_that this_long this_town thro thro_. thumb_is ti
            ti_a tim_a tim_for tim_it tim_to tip_. to_bed to_brek to_eksst to_hard to_kar
            to_kut to_listn to_muC to_opn to_sufr to_thre to_twent tod_. tod_is tod_with
            tok_the told_the trafk_and tran_kom tretmnt_. tri_ajn tri_ons twent_. undrwtr up
            up_agn up_mi up_ther us_them usd_the vist wal want_evrth want_it want_ot
            want_them was_down was_hard was_ok was_saf wasnt_strong wat wat_kan wat_mi
            wat_untl we_of we_pla wek_i went_. went_thro wer_braslt werdl wi_. wif wil_.
            wil_find wintr_. wintr_kot wish_it with_dad with_the wo wol_but wol_faml
            wol_pakt wol_tak woldnt_mind wondr_. wont_her wont_liv work_best work_ot worl
            wors""",
        -2: """+alone +hungry +refers_back +sport ._bi ._bus ._dos ._half ._im ._is ._last
            ._must ._ni ._ordr ._ples ._red ._sCol ._se ._sor ._stup ._ther ._tim ._wat
            000_. 0_tim 6am 6am_. Cang Car Cat Cer Cikn Cil Cop a_boks a_kat a_koknt a_letr
            a_mel a_plastr a_snak a_tat a_tin abt_him aftr_a aftr_swim agn_i agst agst_.
            aknt_. al_. al_agn al_ovr aln_eksst alng alrd_. alrg alrg_tablt alw_sa am
            am_start an_. an_astrnt an_hor an_mor and_a and_befr and_evrth and_go and_he
            and_im and_iv and_kut and_no and_nobd and_now and_this and_wen and_wont ankl
            anml ann_asks answr ant apl aprntl ar_the arn_muC arnt arv arv_. ask_wat asks_me
            astrnt_. at_last badl_. bank_aknt bar baskl basl batr beC be_bak be_god be_hom
            be_invsbl be_lat befr_mi behn ben_on berd bern_mislf betfl betwn bi_aksdnt bil
            bin bing biskt_and bits blob blob_. bo_new boks boks_. bor_. bred brekfst bro
            bul bus_with bush bush_. but_nobd da_and dark_. dark_and das_. datr degr del_.
            desgn desk_in deth_of dev dev_is di_for di_if di_of di_on di_than dibt did_00
            did_not did_noth didnt dinsr dis_. do_balt do_if dog_. dogs doktr_and don_noth
            dont_mind dont_remmbr dos_the down_a dragn_. draw drem drink drip driv_. driv_a
            duk_. egs end_of end_up er ern erth_. es_. es_it et_an et_it evr evrn_think
            evrn_wol fel_aslp fel_of fel_rel fer ferst_th fiks_to fil fin fin_. finsh_sCol
            fish flat_. flor flor_. for_ajs for_evrth for_it for_two forgv_me forjt fort
            fren_. fri frid_and frij from_last fun garj_. gav givn glas_tod go_ajn go_bak
            go_do go_now go_skidv god_i godb_and gol gon_in got_go got_on gradt gren gret
            gret_. gron_to grow_bak grow_up gu gu_. gul had had_a had_on had_somn hah_.
            half_of ham_. hand_of hap_if has_gon has_had has_stop hav_gon hav_put he_sad
            held her_the hevn_. hibrnt hil him_. his_deth hol hold_and hom hor_. hot how_dos
            how_i how_il how_the how_wol iC iC_. i_a i_alv i_ben i_et i_find i_for i_jump
            i_let i_lik i_liv i_must i_ned i_no i_pla i_renw i_retr i_sad i_saw i_send
            i_smil i_talk i_to i_usd ibprfn id_don id_gon if_it if_itl if_we il_jet im_alw
            im_an im_ask im_big im_ekshst im_fed im_hid im_tri in in_anthr in_law in_span
            in_the in_this inskt instrktr invsbl_. ir_kut ir_not is_al is_and is_fiks is_god
            is_it is_nerl is_not is_skat is_that is_this it_arv it_im it_kom it_mi it_now
            it_stil it_to it_wont itd itd_be itl_be iv_don iv_gon iv_nevr japn jel_. jet_mar
            jet_the jumpr_. ka kal_mi kamp kan_be kan_nevr kant_go kant_her kant_jet
            kant_tak kar_insrns kardbr kardbr_. kart karv kep_it kep_skraC kept kertn kes
            kids_sa kik klas klas_. klen_. kloth klub koknt koknt_. kol_fli kol_hav kol_i
            kol_se kom_of komptr kon kors kot kovr_in krosnt krosnt_. kupbr kut kut_i la_.
            lad land landlr las last_bus last_of last_on last_shift lat_agn law left_and
            left_hand leg legs let_go let_him letr_. lets_go lev_the levl_. lif_. lif_witht
            lik_me lik_mislf listn_to lit liv_forvr liv_in lok_aftr lok_ot long_wekn
            long_wol lost_the lov_it luk mad_a mak_mi manj manjr mar marC mat_. matrs me_a
            me_abt me_how me_mi meds meds_and medsn men_of ment ment_to mi_alrg mi_bak
            mi_bank mi_berthd mi_bos mi_brothr mi_dad mi_datr mi_dog mi_fon mi_fren mi_har
            mi_kakt mi_kar mi_klas mi_kos mi_kot mi_manjr mi_medsn mi_moth mi_ne mi_set
            mi_stik mi_teth mi_tost mi_wed milk min_. mins mint_. mis_it mislf_and mislf_opn
            mislf_to mom mond mor_i mor_of mostl mov_to muC_this mum_gav must_hav nam_. nan
            ned ned_on ned_thes nekst_. nekst_dor nekst_on ner ners new_matrs new_rasr ni_in
            nif nis_to nit_and no_i nobd_at nobd_told nobd_warn not_alw not_for not_now
            not_tel not_think notk now now_im numbr_. numbr_and of_anth of_ham of_ir of_mang
            of_tim of_to of_us ofs_. ok_i ok_that old_and on_da on_evrth on_frid on_in
            on_now on_numbr on_slev on_som on_wo onl_hav onl_persn ons_. ont ont_the ordr_.
            ordr_pis ot_lod ot_the othr otsd_. ovr_his paj pak papr park parnt_ar pen pensl
            pensn pepl_hav pepl_kep pes_and pet_. pets pijn pin pistC plas_. plastr plastr_.
            pott pres pumpk put_mi rakt rakt_. ras rasr_and rathr_di red_for remmbr_be
            remn_me renw renw_mi repl resn_. rit_and rit_mi rok rolrkstr rolrkstr_for rom_.
            ros rubsh run_. run_aw sCol_. sCol_trip sa_i sa_im sa_not sad_. sad_that salr
            salt sam_on sams sams_. sas_that sat_on satrd_. se_ar se_me sekrt sekrtl sent_a
            set set_. shak shal_be shamp shamp_. she_sas shelf shi shi_. shot sid sign siks
            siks_. sil sis sit_. skar_to skat skidv skidv_. skrem slep_al snes_. sof sold
            somd_. somd_i somn_spol somn_to somth_. sop sor_iv speC speC_. spek spol
            spol_the sport sprot sprot_. sta_at sta_up stablsr stand start_. stik_inskt
            stop_beks stop_eksst stop_snes stop_the stop_tim stra stret strip stuk subttl
            subttl_. sudk sudk_. suprt swalw swap swet swiC swim_. tablt_and tablt_to tak_of
            taks talk talr tat tat_. teCr_mum tekst_me tekstbk ten_. terbl term teth
            teth_and th_and than_i that_en that_ot the the_bab the_bak the_beC the_bowl
            the_deth the_dragn the_fas the_finl the_frij the_funrl the_gim the_is the_kant
            the_kupbr the_landlr the_led the_legs the_man the_map the_men the_mon the_mov
            the_nekst the_new the_old the_rest the_rong the_sekn the_sink the_step the_teCr
            the_tem the_wa the_wel the_wer the_wil the_windw them_ar them_has then_the
            ther_. ther_lok thes_das thev think_. think_abt this_anmr this_morn this_new
            this_on this_spredsht this_term this_to tho_i tho_id thos thre_tim throw ti_.
            tid tim_. tim_i tin_of toC to_ask to_dispr to_help to_hibrnt to_i to_japn to_met
            to_mov to_sCol to_se to_swalw to_talk to_think to_updt to_us to_vist to_walk
            to_wat tojthr tom tom_. tos tothC tothC_. tre_. tri tri_not tun twelv twent_mint
            twis two_ir two_of u up_in up_mislf updt ups ups_. us_it usd waC waC_this wal_.
            want_. want_i warn warn_me was_go was_it was_long was_not was_on was_think
            wat_did wat_was wat_wol wav we_hav we_lev we_tak wekn wel_. wer_a wer_did wi_wol
            wil_mis wil_nots wil_the wil_to win wish_id wish_mi with_a with_tom wol_ann
            wol_di wol_lif won wont_do wont_stop wont_wak word word_. worn wos""",
        -3: """+child +doctor +older +sworn ._il ._its ._on 0_i Ces a_month a_pet a_wol aftrnn
            aftrnn_. al_bi am_i and_bo and_if and_on ar_. arm_. arm_hert ask_her ask_me
            astrnt bak bak_to balt bank bathrm be_bothr be_honst bed_. bed_is belv ben_00
            ben_to bet betr_than betr_witht bi_. bi_for bi_mislf big big_slid biskt blu both
            bowl bu_Cep bus but_im da_of desd di do do_the do_with don_. dont_. dont_lik
            dor_and dragn driv drop ekshst_. embrs erl eskp eskp_rom evrn_. evrn_kep evrth_.
            fal_of fel_bad fel_ovr fiv flat fli_. flor_and for_an for_month forvr_. fren
            ful_. fun_. gam gav_me gerl giv_me giv_them glad glad_to go_in go_to gon gon_be
            ha hard_i has_ben hav_the hed_is hedfn hedfn_. her her_nekst hert_i hert_muC hes
            hid_. hopls hopls_. hosptl_for i_fel i_jet i_kal i_la i_last i_se i_shal i_swiC
            i_wat id_rathr ih il_tri im_glad im_gon im_hopls im_jet im_not im_the imgn in_a
            in_bed int invsbl ir_and irn_. is_go isnt_alv it_for it_i it_ton its_ben its_onl
            jet_a kakt kal kam_hom kan_slep kant_et kant_lok kars kep_her kep_sa kiCn kil
            kof_. kol_slep kolr_. komf komf_. kop kos kri_. la_hard last_biskt lat_. led
            lets levl lif_left list liv_on liv_to liv_with lol long_. mak_me man_parstml
            mang me_up me_want mi mi_hed mi_son mi_tablt mil mis mis_mi momnt mon_.
            month_and mov mov_hos must_be ne ned_. nekst_ir nekst_wek nin nis no_. not_god
            nots nots_if now_iv of_. of_hosptl of_ofs of_witht on_it on_of on_with opn_a
            ot_to ovr_and pant parnt_. parstml pik_up pont_. post retr rin ris rol rong sam
            sas_i satrd se_the sen send sent shift short_. shut sik singl sink sins_i skar_.
            skip slid_. smel smil snes som ston ston_. stup swalw_me swim tak_mi talk_to teC
            tekst tel_me tern_down thank the_bathrm the_kar the_kiCn the_ned the_on the_ston
            the_viln this_gam this_month this_reprt thre thro_the tim_and tin to_driv to_ful
            to_jet to_pla to_run to_tel to_tomrw tod_and tok_som told_me tomrw_. tomrw_and
            ton_. tran tre trip_. un unvrs unvrs_. up_a up_al usd_to viln walk want_me was
            wash wat_is wat_to we_mi wed wed_. wel wer_do wer_i wiC wiC_wol wi_do wi_dos
            wi_is wish_. wish_for with_no wont_go""",
        -4: """+animal +neglect +online +prying +romance ._be ._this 0_. Cep ajs alw and_evrn
            and_she and_ther ar awk be_a be_an bed bernt blod bo bor born brothr but but_the
            dinr dont_now e en_for far fiks finsh_this flatmt fli for_the gim god_en grop
            grow hand hav_i hed her_me hikp hom_and honst hor i_got i_hop i_klos i_nevr
            i_onl ig ig_. il_di ir irn is_betr is_godb is_ot it_is it_up itl its_god jump_of
            jumpr kant_be kar_. kep_ask kil_me kok last_forvr lev lift litl liv_bi lol_.
            mak_a me_and me_to medsn_. membrshp_. met mi_fet mi_long mind moskt muC nam
            noth_. numbr oh ok old on_tim or part pet_did pis_. se_i sekn sins skren slid
            somd sort_of span_. spredsht tab_. tablt talk_abt tem ten tern thank_i the_othr
            the_wekn think_i to_be to_end to_me trip undr_the v_. want_her war wat_do
            with_mi""",
        -5: """!unsafe +cheer +joking +known +luring +said +someone +surprise ._go ._mi abt_it
            al_da arn ask_if at_this at_work be_arn betr_. dad dont_wak et from_the ful
            gim_membrshp godb_to gus had_to half hangvr hangvr_. har_. hed_hert i_hav kant
            kep_think klos_the kolr lektr_. man me_wen membrshp mint mislf_on must no_wa
            of_a ofs prakts_ton red rit rom ron se_if shes shol_be show sit_thro sta_in star
            tab the_flor the_tab thes til to_her to_prakts up_with""",
        -6: """+lesson +medicine +secrecy a_hundr be_0 desd_to dont_ned har him hos hos_.
            hundr_. i_didnt kan_i kil_mislf la lektr lost on_a ovr ovr_the pet sit
            slep_forvr span the_wol to_sit want_this was_the wek_. wil_i work""",
        -7: """+accident +carer +chore +done_to_me al_the and_it and_mi at bi_the ferst forvr
            got hop_i hundr i_wil it_agn on_lif pla sas shol_i the_se to_slep witht_me""",
        -8: """00 a_liv ar_i be_the beks_the has his sad to_a v""",
        -9: """+unwanted 0 000 a be_ovr did_i""",
        -10: """+undress ask do_i he i_. we wol_i""",
        -11: """sa""",
        -12: """sCol""",
        -14: """+play ._.""",
        -15: """+errand""",
        -18: """+small_things""",
        -19: """+routine""",
        -37: """*""",
    },
    "unsafe": {
        27: """!unsafe""",
        19: """+alone +bullying""",
        18: """+absent_carer fod""",
        17: """+abuse +hungry""",
        16: """+child +undress""",
        15: """+bruise +stranger +taunt +violence""",
        14: """+flesh""",
        13: """+older i_hav toC""",
        12: """+carer and sas""",
        11: """+fear +my_refusal +secrecy +touch from_the grown_up jet nobd""",
        10: """+blade +luring +neglect +online a_man dad_did gam grown stop_. want_it wen_mum""",
        9: """+prying +said +struck a_grown ajn and_sas brus bul dad hom im_be in_mi man
            mum_went mums_bofrn the_bin the_flor ther_is to_et to_me""",
        8: """+asked_of_me a_nif aknt angr_. be_bul beks bin did_it film_it flinC giv hapn
            hav_to he he_is he_wil his_hand hit_her horbl how_i me_to me_wen not_alw of_mi
            on_mi piktr the_pul unkl""",
        7: """+rage +romance +someone +threat and_now and_want and_wont angr ask_wat bin_.
            dont_lik for_a gon_. hom_. horbl_nam hos_. hot_watr i_slep i_was if_i in_the
            ir_dad is_it los me me_horbl mi_stepdd mi_trosr mi_unkl mi_welCr nif no_but
            privt pul sad_its sad_she send stepdd stepmm tel_the the_bab the_tolt welCr wen""",
        6: """+body +doctor +done_to_me +means +others +peer +suicide ._nobd abt_how adlt
            alw_to bi_mi breth brus_. bu dert dinr dont_fel etn_sins fas_. fel_saf for_hor
            frin gerl grownp hand_on havnt her_agn her_him him hom_is i_pretn il_jet im_0
            kan_her kep kids kloth me_jet mi_bak mi_bedrm mom mon mon_on mum nel now_mi
            of_me oldr on_ris pla_with por ris_for sad_im shov sins_tusd skar_. som_bos
            spend spesl the_belt the_gerl thin to_kep to_li tolt tran_tikt trosr van waC_me
            want watr_on we_havnt wen_the went_ot workr""",
        5: """+often +unwanted a_numbr a_piktr a_tran aj aj_is aln_with an_adlt ar_gon askd
            at_kamp at_ni at_sCol bedrm_. beks_that belt bos brekfst_or bul_. didnt_want
            dinr_for dont_jet dont_mak dor dor_. drug drug_and drunk evr_da flor fot_. from
            garj_. giv_mi gon had_dinr hav_jerm havnt_had he_gav he_kom her_and her_hand
            hits hot i_dont i_fel i_go i_saw if in_wen is_al is_nevr it_fel it_hapn its_ar
            its_ben jerm jerm_and jet_fed jet_me jet_shut kar kar_kep kids_in kold last_tim
            li li_to los_. man_. man_sad me_at me_go me_hom me_te mi_gam mi_hos mi_klas
            mi_onln mi_parnt mums nedl nif_at nit nit_. no_grownp no_on nobd_has norml on_or
            ples_dont pretn pretn_to privt_. pul_me punC punC_the put puts puts_his run_from
            se se_mi sho shut_in sins slow_. som stop stuf tak tel_. tel_but the_kal the_mak
            the_put thre_das tikt tikt_to tip_me to_run to_slep tolt_and trobl trobl_. tusd
            tusd_. us_with van_. wat_untl watr we_ar weknd wer_to wont_wak""",
        4: """+deliberate +falling 00_but 0_lik Car_. a_bed a_big a_dinr a_dor a_gam a_jok
            a_pik a_pilw a_stik a_tenjr abt_mi agn_and al_da al_ther alkhl am_skar and_evrn
            and_hasnt and_nobd ar_alw askd_wiC asks at_hom at_keCp bad bag bag_and bathrm
            bathrm_. be_hap be_in beg beks_of beks_ther ben_thre betn blak_e blok_him bofrn
            but_dad but_on da_. dad_. dad_shak di_on did_somth did_this dont dont_no
            dos_stuf dosnt down_in evrn_kal film flor_and flor_with for_ir for_not for_rong
            for_thre for_wek fortn fortn_and fritn from_dad garbj garj giv_me gos got_hert
            got_rid hand hap_if hapn_at hapn_wen has_ben has_swet hav_got hav_worn havnt_etn
            he_stil he_toC held_a hid_in him_. his_kar his_van hos hos_is i_didnt i_giv
            i_got i_hid i_jet i_kri i_met i_onl i_shol i_spil i_thort i_to i_walk i_wer
            i_wet inhlr int_a ipd is_at is_gon is_skar it_norml it_wen its_or jet_brekfst
            jet_in jets_mi kal_it kamp kamr keCp keCp_for kep_ask kep_mak kids_sa kil_mislf
            klas_ar lift lik_it litl_sekrt litl_sistr lok_aftr lokr lokr_. mad_a mak_new
            me_beks me_bi me_do met_up mi_arm mi_dor mi_fas mi_inhlr mi_lokr mi_nek mi_sho
            mi_slep mi_step mi_stepbrthr mislf_and mom_sad most_nit mum_did mum_dosnt
            mum_gos mum_is nat nat_. nek nekst_tim ni no not_me not_to numbr_. of_rubsh
            onl_jet or otsd otsd_mi own_. partnr_kep pik piktr_with pilw ran_ot rid_of ris
            rong_answr sa_i sad_he sad_nekst sad_no saf sam_kloth sas_wat send_it shak_the
            shol_di shol_hav sik skar slep slep_bag slep_with slow somn_i somth_to spil_thin
            stepbrthr stik stil_want stop_hert strangl sum swet_in talk te tel tel_evrn
            ten_and that_al the_Car the_bathrm the_garj the_ipd the_othr the_pol the_rot
            the_skren the_tip the_wil thort tip toC_me to_beg to_giv to_go to_hit to_se
            to_tak tushn two_das up_mi walk_int was_0 was_00 wat_dad wat_he wat_tim we_kan
            wen_we wet_the with_i with_onln worn worn_the""",
        3: """!self-harm +afraid_of_someone +exposure ._do ._im 0_. Cat a_bist a_blak a_bo
            a_fak a_gron a_gun a_paj a_persn a_piCr a_red a_rid a_talnt a_vid abt_me aftr_i
            aftr_mi ag ag_. agnst_the ajn_but al_the al_wek alw_an alw_jet an_oldr and_film
            and_kik and_mad and_mi and_mom and_mum and_ned and_not and_onl and_runs and_sad
            and_shov and_throw answr_. ar_aln ar_kold arm at at_. at_mi at_weknd aw_.
            bab_wen bath_or bedrm beks_mum beks_nobd bern bern_from bet_us big_kids bist_.
            breth_and brothr_of brus_and bu_me bul_and bus but_hes but_not dad_driv dad_hert
            dad_to das_. das_ag do_stuf dont_now dos dos_it dosnt_se down down_the down_ther
            dres_. drunk_agn e_is elktrk et_and et_at etn evr_ni evrn_not evrn_wol fak fathr
            fed fel finjr for_elvn for_tak frend from_mum ful_of fun_of gam_and gamr
            gerl_and gerl_sad got_angr got_hit got_in gron gron_up grop_Cat grow_up gum
            gum_in gun_and hand_wer hanjr har_and has_left hasnt hasnt_kom hav_brus hav_no
            he_asks he_vist her_his hert hert_me hes_a hi_agn hid_. hijb his_fathr his_hos
            hit hom_bi hom_to hor_. hor_to i_am i_blok i_havnt i_her i_in i_mak i_sent
            if_sCol il_be im_matr im_onl in_. in_his in_muC in_ther int ir_siks is_a
            is_drunk is_ful is_siks it_ran it_to it_with its_a its_kold jet_bul jet_fod
            jet_hit jet_pik kam_hom kamr_. kan_now kant_jet kant_tel kar_kom kep_kut kep_mi
            kids_on kil klas kloth_or koC_mak kokr kom kom_bak kom_in krakr kri_and kudnt
            kut_. lad_i lad_in last_ni left_aln left_and lik_. lik_wat lok_in lok_the
            lov_him lunC_the mak_fun mak_te man_ask man_onln man_sent man_wo masj me_he
            me_im me_mon me_that me_tho me_tomrw mel mes_. met met_him met_onln mi_brus
            mi_bus mi_finjr mi_fon mi_hijb mi_mothr mi_nefw mi_skert mi_snak mi_stepmm
            mi_top mi_toth mom_is mon_to monk most mum_bernt mum_held mum_or nam_al nam_and
            nefw nefw_is nek_. nevr_born nevr_jet ni_and nit_and nobd_kar nos_at not_tel
            noth_on now_evrn now_wat of_dad of_evrn of_him old_and on_kam on_kamr on_perps
            on_the onl_had onln_frin onln_is or_a or_dinr or_koC or_mak or_sof ot_wat othr
            othr_kids perps piCr pik_on piktr_and piktr_to porl_and post_it pul_of put_his
            put_me rats rid rid_. rin_mi rot runs runs_aw sCol sCol_. sCol_i sCol_or sad
            sad_go saf_at sas_dont sas_if sas_its sas_she sas_shes saw_. se_me seks she_was
            she_wish shes_a sho_on shol shov_me sik_and singl_da sistr_in skot slep_in
            slep_on smak sof_and som_gerl somn_did somn_on somth_hapn sosl sosl_workr
            spend_the spil spit stil_on stuf_. stuf_to tak_a tak_mi tel_mi tenjr th_. that_i
            that_was the_bath the_dor the_et the_fod the_giv the_go the_grop the_hit
            the_kokr the_la the_nabr the_nebr the_sa the_shed the_star the_teCr the_wardrb
            ther_ar this_to tho_im ti til_dark tim_wil to_his to_la to_now to_or to_pla
            to_pul to_sa to_stop to_talk tri_to untl untl_the up_i up_stop us_at vid vist_.
            vot_me wak_up walk_hom want_a want_mor wardrb was_ded was_nevr was_rel was_two
            wat_i wat_til we_dont wek_. weknd_. wen_evrn wet wil wil_jet wil_kil with_me
            with_no with_noth wol_klas wont workr_.""",
        2: """Cang Canj Car Cil_in a_bad a_brus a_doktr a_fon a_gerl a_grop a_hotl a_kar a_kup
            a_lad a_modl a_pup a_ranbw a_stranjr a_wa abt_. adrs aftr aftr_me agn_last agnst
            ajs ajs_ag aknt_. al_gon aln aln_. alw am_00 an_aksdnt an_mor and_forjt and_hes
            and_hot and_its and_jet and_left and_shar ann ann_and ann_asks answr ap ask_wiC
            asks_me at_lunC at_ress at_us bab_is bad_. bad_sekrt bad_thin bak_. bak_if
            bath_watr batr be be_aln be_left bed_and behn_and behn_the ben_gon ben_her
            ben_hom bend bend_. ber ber_. bern_mi bernt_mi bet_up big big_lump bin_for bist
            blak blod_and bod_. bofrnd born_. bos_at bos_kep brek bud bul_at dad_do dad_has
            dad_left dad_sad dad_sas dad_wont dad_wudnt dark dark_. das di di_. dibt did_a
            didnt_lik difrnt_ap dinr_beks do_evrth do_pe do_tod doktr doktr_. doktr_i
            dont_hav dor_and dor_at dor_on dos_bad dos_ir dosnt_kar drawr drew_a drink_and e
            elvn elvn_. ends_. et evr_nit evr_singl evrn_in fal_. falt faml_sas fed_me
            fed_us fel_down fel_rel fel_rong fel_sik find_ot fit_agn fod_beks fod_ot fon_.
            fon_and fon_we for_fod for_help fot_and fren frid_and frin_is frin_kom frin_want
            frindshp frindshp_. from_her front_of gam_sad gam_want gam_with gat gat_.
            gerl_put giv_him go_ot gon_for gos_ot gos_to grab gramp grandd_sas grop grow gun
            hand_in hand_up hapn_in has_brus hat_. hat_it hat_the hav_hol he_bo he_didnt
            he_kam he_onl he_put he_sas he_tok he_twist he_want hed_and hed_in held
            her_drink her_rom her_sins hert_for hert_i hert_mum hid him_a him_mi his_tem
            hol_and hold_and hold_me hom_aftr hos_and hos_sta hosptl_. hot_and hotl hotl_.
            i_drew i_had i_must i_ow i_sav i_send i_tak i_talk i_told i_want i_wat if_ann
            if_iv if_somn im_00 im_alw im_fritn im_hid im_his im_li im_lok im_met im_nekst
            im_pret im_to in_front in_kas in_privt in_sins in_trobl int_the intrnt ir_kloth
            ir_nin is_bak is_hit is_kri is_los is_mi is_on it_a it_ends it_mi it_min it_ok
            it_wont iv_told jet_Cang jet_an jet_lok jet_the jok_. kan_kom kant_mov kar_.
            kar_if kep_a kep_driv kep_folw kep_push kep_rin kep_vid kids_at kis kloth_evr
            kloth_of kloth_on kold_. kold_and kot_or krem_man kros_and kudl_. kup kushn_abt
            ledr left_us lev_me lev_the lik_alw lik_be litl litl_. liv_with los_at luk_i
            lunC_for mak man_i man_mesg man_want matr me_behn me_but me_in me_lev me_of
            me_on me_or me_ot me_undr meds meds_and mesg mesg_me mi_adrs mi_aj mi_blak mi_da
            mi_dibt mi_drawr mi_dres mi_e mi_falt mi_faml mi_fod mi_grandd mi_klasmt mi_mom
            mi_mon mi_pin mi_sCol mi_self milk_and mon_evr mond mond_and month_and moth_and
            mov_. mov_mi mud mud_. mum_abt mum_has mum_hasnt mum_kant mum_put mum_threw
            mum_was nam_. nan nekst_. nevr_met nevr_tel no_grown no_hot no_kep no_kloth
            no_milk nobd_at nobd_fed nobd_is nobd_wol not_enf not_let now_tri numbr of_how
            of_resn of_ther ok_if on_for on_hold on_me on_mond on_snap on_tiktk onln_sad
            onln_want or_is or_me or_own or_sho ot_on ovr_. ow_him paj parnt_. parnt_went
            perps_. persn_i pik_. pik_of pin_teCr plas_. plat_at ples pont post pret_. pub
            pul_up pup ranbw rel remt resn_i ress ress_. rin_for rist_. ro rom_. rom_beks
            rubsh rulr rulr_. sCol_bet sCol_bus sCol_dosnt sCol_lunC sa sad_wat sas_evrn
            sas_he sas_stop sas_to sav_mi se_ann se_him sekrt_. sekrt_and seks_. self selr
            send_a send_me send_them sent sent_a sent_me serl_is servr_want shar_it she_dos
            she_sad she_wil shed sho_hav shop_and shot_. show_me shut sins_istrd sins_sund
            sistr_at skar_of skar_to skert skren slep_al slepvr_. snak_. snek_ot sof
            somn_ask somn_askd somn_from somn_sent sop_and sor_from start_. stel step stik_.
            ston_. stop_ask stop_him stranjr_on sund_and tak_drug tak_her tak_me talk_evr
            talk_in talk_to teC_me teCr_i te_. tekst_me that_wen the_Cat the_bed the_dog
            the_gam the_intrnt the_kant the_mad the_men the_mon the_moth the_mud the_pin
            the_pub the_remt the_rip the_sam the_serl the_shop the_stik the_wat the_wit thel
            them_. then_at ther_fit thin_. this_gu thre_nit threw_a threw_mi throw_ston
            tiktk tim_it tip_mi to_her to_kok to_lok to_mar to_no to_sCol to_skar to_somn
            to_teC tok_her tok_me top_. tos toth toth_has toth_is tran trosr_. tum_hert undr
            undr_the undrstn unkl_kam unkl_not untl_i up_bi up_from up_her us_. vist
            volkn_in vot waC_kartn wa_i wak want_fot want_mi was_an was_kros wash wat_hapn
            watr_. watr_and wek_but welCr_and wen_his went_on wenvr wer_mi wer_wa wiC_sCol
            wil_be wil_lev wil_put wip wip_me with_a with_him witht_mi wobl_. wol_be wol_kar
            wont_jet wont_tak work_. wudnt""",
        -2: """+final +method ._00 ._bi ._fun ._it ._its ._mi ._mum ._u ._wat 000_and 00_wek
            Cat_. Cer Ces Cip_. Cor Cos a_gu a_huj a_kopl a_litl a_vos abt agr agr_. ah
            al_la aln_and alrd alw_mak alw_sas am_i am_in and_be and_hit and_im and_kant
            and_she and_siks and_we anmr anmr_. anth_rong anthr anw anw_. ar_go ar_the asl
            at_0 at_me at_nin aw_for bab_kik bag_. bal_hit be_the bed_erl beks_i bern_the
            bet_him betr_. betwn_e blew blu bo_the bod_is bok boks bolr born_in borw bowl
            bred brekfst_. brij brok_up brokl brown bult bus_. dad_ar dad_jok dad_mad
            dad_shot dans dark_and datr di_and did_anth did_for did_the didnt didnt_.
            didnt_jet difrnt divrk do_a doktr_ask dont_desrv dont_tel dos_that dumb dumb_.
            eC eg egs ekspln en er erl_. ern es_. et_mi etn_in evrbd evrn_at evrn_els
            evrn_is evrn_kep evrwr evrwr_. fal fan fart fel_ovr fer fil film_and fin_. finsh
            fli flowr folw_me fon_ot for for_an for_him for_his for_somn for_work forgt
            fotbl frid_. frij frij_. frind_. from_hom from_parnt frut gardn gav_me gav_the
            go go_. go_and gol_. gran grandm gras gren grown_. gu gu_wo gutr har_ot hat
            hav_ben hav_i hav_the havnt_slep he_bro he_dosnt he_let he_lov he_ned he_sad
            he_skus he_won her_. her_parnt her_up hert_mislf hi hid_and hid_from hid_mi
            his_kes hit_the hok hos_i how_to hugs_me huj hungr_. husbn_sas i_agr i_bet i_bo
            i_brok i_did i_held i_kol i_lev i_mad i_mes i_mis i_proms i_pul i_sa i_stil
            i_think i_wasnt i_went idt idt_. ijrt ijrt_. il_. im_at im_dumb im_fast im_gon
            im_on im_starv in in_and in_for in_gol in_her in_it invt_me is_be is_difrnt
            is_go is_hav is_i is_in is_jet is_nis is_not is_the is_wors isnt it_brek it_stil
            its_onl jet_hom jet_lag jet_ther jet_thin jet_up job jon_in jump_. kak kal_mi
            kal_on kam_ot kan_toC kant_et kant_find kant_stop kard kardgn kep_it kes_.
            kids_ar kik kil_me kind kit klap klas_. koC_is koC_trip kok kolr kont_to kopl
            kosn kri kri_at krisp_. kudl_me kurtr kut kut_in la lad lag lag_is latl latl_i
            left left_behn leg lern let_me lets_me lifbt lift_it lik_a lik_me lik_sCol
            lik_the lin lit litl_brothr lod_. lok lok_lik lol lov maCn mad_her man_in
            mar_kart mat mat_. me_. me_agn me_al me_hav me_how me_i me_is me_la me_sekrt
            me_somth me_with men_. men_to mes_up met_. met_aftr met_her mi_. mi_ant mi_arms
            mi_bok mi_er mi_ers mi_es mi_har mi_hed mi_kos mi_nam mi_ne mi_nebr mi_new
            mi_nos mi_rom mi_sekrt mi_son mi_teCr mi_thi mi_tos mind mint_. mislf_. month
            month_. mothr mothr_sas muC_. mug mum_. mum_gav mum_hugs mum_kep mum_told nam_is
            ne nekst nerl nerv nethr no_mor nobd_did nobd_pla non not_the now_abt now_beks
            nud nud_. of of_. of_a of_for of_the of_us ofs old_man on_. on_a on_and on_dad
            on_it on_of on_satrd on_sund on_to onln_with ons_. ot_mi ovr_and pa_for pad
            pankk pantr pantr_dor park parnt_ar pas perp_. pes pinC pis pla_in plan plus
            post_a pretnd push_in put_a rad red_. rest ri_. rit roblks rom rong run_. sa_ah
            sad_dont sad_if sad_sor sandwC sas_hi satrd saw saw_a saw_the se_the sekn sen
            set sevn shak_. she_alw she_did she_has she_is she_lik shel shel_at shes_aw shop
            show_. sis skor smil snor snow sok somn_. somn_to son_. song sop_. sor_. sort_of
            spek split spokn spredsht sta_hom stab stab_me start starv starwl stik_and
            stikr_. stil_hert stil_stik stop_kri stuf_and stuk_in sund_. sund_but swiC ta
            ta_me tabl tablt_and tak_the talnt_is teCr_sas tem tem_. tern test teth thank_i
            that_. that_song the_al the_bal the_bolr the_did the_didnt the_end the_kiCn
            the_lad the_last the_lifbt the_nekst the_onl the_pantr the_pla the_rad the_se
            the_show the_starwl the_tem the_windw them thi thi_. this_spredsht thos threw
            thumb ti_. til_sund tim tim_. tip_. to_00 to_be to_fiks to_him to_kil to_put
            to_red to_sta to_ti tod_and tomrw ton_. tos_. trik tung tung_. twin twis u u_.
            unkl_is up_. up_on up_wen upstr usd walk_bi want_the want_to was_born was_go
            was_gon was_in was_litl was_the wash_the wat_do wat_dos wat_is wat_the we_both
            we_brok we_got we_wil wek_now wekn_. wel went_hom went_in wer_al wif wil_et
            wil_i win wintr wish_mi with_grandd witht_it witht_me wol_i won_. word_.
            work_from wors wors_. worst""",
        -3: """+errand ._he ._i ._the Cek Cip a_bab a_bit a_swet aftr_lunC al_ni an_hor and_non
            and_on and_tak ar_and ar_i ar_jet arms aslp_. aw bak bal bath_. bed bed_wen
            befr_dinr beks_the best bet_the betwn bi_. bit_me blink_. bro brok but_mum
            dad_alw dad_and dat desrv did did_i do_the don dont_think dos_his els erl ers
            fal_aslp far fast fast_. fel_of fiks fin fiv for_. fot_da fot_of frind from_mi
            fun_. gam_. gang gang_up gerlfrn go_to god_. godn godn_. gol got_the grandd
            had_the har has has_to hav_a he_did he_had hed_on hel her_slep hes hom_aln
            i_blink i_fal i_hert i_hit i_lik i_now i_wish if_the ih im_go in_bed invt ir_.
            is is_pik it_bak it_evr it_is its_mi jet_mar jon kal_me kan kant kart kat
            kep_the kept kiCn kof kont krisp lets lik_mi lod long lov_it mab man_kam man_tok
            me_abt me_swet me_want mi_frind mi_gerlfrn mi_hand mi_kids mi_koC mi_kot mi_old
            mi_partnr mis_the mislf mon_. morn mum_and mum_hert mum_kis ned nekst_dor nis_.
            nok non_of now_and ons opn ot_and past pikshr porl_. prakts_pin put_the rabt
            rang ras reprt reprt_and rom_and rubs rubs_mi sCol_fot sad_is sad_it sad_we sel
            she_sas shes shol_i shot shot_at showr_. sins_the sistr_kep sit skar_wen skraC
            somth_. sort stikr sund swet_. tablt tel_ann tel_him tel_me ter than that the_ar
            the_koC the_swim tho tid to_. to_hid to_mak told up_aftr us_to v_. vos_. wa_to
            wal want_kids was_god wasnt wen_im wen_she wen_wer went wer_go wiC_is wil_mis
            with_his with_mi wo_was""",
        -4: """+animal +chore +ending +low +no_return +routine +urge +wish ._we 000 Coklt
            abt_the and_a and_the ant_. bab bab_brothr be_a berthd blink dad_is dad_kal dads
            do_i down_. drop end es evrth fel_lik fish for_sCol grandm_gav half hat_me hed
            hed_wen hert_mi hit_mi hom_and hungr i i_wont im_a instgrm instgrm_. its iv
            jet_mi kam kam_to kep_sa kes kids_and kloth_. koC lat liv liv_. lost mad_me mar
            me_hard mi_bab mi_frin mint muC mum_mad mum_mak mum_sas nevr_to new no_. oh
            on_instgrm ovr pla pol_and prakts push push_me red remmbr ri ron sCol_gav
            sCol_now sad_. sas_it sat she_want sistr somn somn_at son sor sta stil stuk swet
            swet_and swim swim_pol tangl tangl_. tel_mum thank the the_ask the_bus the_kar
            the_wer tho_. thro til to_tel tok tok_or trol_. two up vos we womn won wont_be
            word""",
        -5: """+self-injury ant anth ar as ask bed_. both brothr brothr_hit brothr_kep brush
            evr_tim finl folw for_the gav got got_a grump had had_a i_sad ir it mak_me
            mi_bofrn mi_husbn nis now_. ok old pepl_onln pla_onln sas_nevr slep_. ted ted_.
            tel_pepl the_want threw_me to_jet tod_. ton trip up_beks v wat_if wen_i wer wi""",
        -6: """+hiding +relief +too_many a and_dad and_then ask_me at_the befr bet_me betr
            dont_want god hard hard_. he_bet i_kep kal mad me_the mi_dad now this wo wol""",
        -7: """+farewell +figure +small_things +sport and_he bet do ferst hit_me mi_sistr
            mum_sad think tod was work""",
        -8: """+accident +existence +lesson mis pepl then trol""",
        -9: """+joking +medicine and_i bit""",
        -11: """+known""",
        -12: """+my_wish she""",
        -13: """+play +surprise""",
        -14: """+cheer""",
        -20: """._.""",
        -38: """*""",
    },
}
